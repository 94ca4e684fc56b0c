// The pages in a real browser. CHROMIUM and SIXFOLD name the two programs, if they are not in their usual places.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const program = process.env.SIXFOLD ?? path.join(target, "debug", "sixfold");
const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sixfold-"));
const shipped = (name) => fs.readFileSync(path.join(root, "puzzles", name), "utf8");

const STARTER = shipped("starter.yaml");
const FAULTS = shipped("faults.yaml");
const OPEN_ENDS = "{game: connect4, moves: '4455'}";

let browser;
let troubles = [];
before(async () => {
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(troubles.splice(0), []);
});
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

function sixfold(args, input) {
  const run = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok([0, 1].includes(run.status), run.error ?? run.stderr);
  return run.stdout;
}

const json = (args, input) => sixfold([...args, "--json"], input).trim().split("\n").map((line) => JSON.parse(line));

// One puzzle of faults.yaml, with its defaults.
function fault(id) {
  const { puzzles, ...defaults } = JSON.parse(sixfold(["convert", "--json"], FAULTS));
  return { ...defaults, ...puzzles.find((puzzle) => puzzle.id === id) };
}

// Opens a page from a file, offline. Any error in it, and any request from it, fails the test.
async function open(input, options = {}, command = "render") {
  const file = path.join(folder, "page.html");
  sixfold([command, "--html", "-o", file], input);
  const page = await (await browser.newContext({ offline: true, ...options })).newPage();
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return page;
}

// Clicks where the labels say that a point is.
async function click(page, points, device = page.mouse.click.bind(page.mouse)) {
  await page.locator("#board").scrollIntoViewIfNeeded();
  for (const point of points) {
    const place = await page.evaluate((labels) => {
      const all = [...document.querySelectorAll("#board .labels text")];
      const [column, row] = labels.map((label) => all.find((text) => text.textContent === label).getBoundingClientRect());
      return [column.x + column.width / 2, row.y + row.height / 2];
    }, point.match(/[a-z]+|\d+/g));
    await device(...place);
  }
}

const status = (page) => page.textContent("#status");
const turns = async (page) => (await page.locator("#turns li").allTextContents()).map((turn) => turn.split(" "));

// The puzzle after some turns, for the solver to judge.
function afterTurns(puzzle, played) {
  const stones = { black: [...puzzle.black], white: [...puzzle.white] };
  const sides = puzzle.to_move === "black" ? ["black", "white"] : ["white", "black"];
  played.forEach((turn, index) => stones[sides[index % 2]].push(...turn));
  return JSON.stringify({ game: puzzle.game, attack: puzzle.attack, to_move: puzzle.to_move, ...stones });
}

// Plays on with the solver's keys, and checks that each reply was a longest defence.
async function playOut(page, puzzle, length) {
  for (let played = await turns(page); !(await status(page)).startsWith("Solved"); played = await turns(page)) {
    const [report] = json(["validate", "--all-keys"], afterTurns(puzzle, played));
    assert.equal(report.turns, length - played.length / 2);
    const key = report.keys.at(-1);
    await click(page, key.length === 1 && report.turns > 1 ? [...key, `s${played.length + 2}`] : key);
    assert.match(await status(page), /^(Right|Solved)/);
  }
  assert.equal((await turns(page)).length, 2 * length - 1);
}

test("every key and every equally short way on is accepted, and gets the longest defence", async () => {
  for (const id of ["cooked", "dual"]) {
    const puzzle = fault(id);
    const [report] = json(["validate", "--all-keys"], JSON.stringify(puzzle));
    const page = await open(JSON.stringify(puzzle));
    for (const key of report.keys) {
      await page.keyboard.press("r");
      await click(page, key.toReversed());
      await playOut(page, puzzle, report.turns);
    }
  }
});

test("a key of one stone is right with any other", async () => {
  const puzzle = fault("spare-stone");
  const [{ keys, turns: length }] = json(["validate"], JSON.stringify(puzzle));
  const page = await open(JSON.stringify(puzzle));
  for (const spare of ["m7", "b18"]) {
    await page.keyboard.press("r");
    await click(page, [spare, ...keys[0]]);
    assert.ok((await turns(page))[0].includes(spare));
    await playOut(page, puzzle, length);
  }
});

test("a spare stone that was not followed is set aside", async () => {
  const page = await open("{size: 59, black: ay30 az30 ba30 bb31 bb32 bb33, to_move: black}");
  await click(page, ["aw29", "bb30"]);
  assert.match(await status(page), /^Right\. bb30 alone does it, so the spare stone is set aside at/);
  assert.ok(!(await turns(page))[0].includes("aw29"));
});

test("a wrong turn is refused, and hints, undo and the index work", async () => {
  const page = await open(STARTER);
  await click(page, ["a1", "a1", "b2", "c3"]);
  assert.match(await status(page), /^b2 c3 does not win in \d/);
  for (let hints = 0; !(await status(page)).startsWith("Solved"); hints += 1) {
    assert.ok(hints < 20);
    await page.click("#hint");
    await click(page, [(await status(page)).match(/Try (\w+)/)[1]]);
    if ((await status(page)).startsWith("Place another") && hints % 2) await click(page, [`a${hints}`]);
  }
  const length = (await turns(page)).length;
  await page.click("#undo");
  assert.equal((await turns(page)).length, length - 1);
  await page.click("#next");
  assert.match(await page.textContent("#about h2"), /^Problem 2 /);
  assert.deepEqual(await page.locator("#index .solved").allTextContents(), ["1"]);
  await page.goBack();
  await page.waitForSelector("#about h2:has-text('Problem 1')");
});

test("the variations can be stepped through", async () => {
  const page = await open(JSON.stringify(fault("dual")));
  await page.click("#show");
  const count = await page.locator("#line option").count();
  const seen = new Set();
  for (let index = 0; index < count; index += 1) {
    await page.selectOption("#line", { index });
    while (await page.isEnabled("#forward")) await page.dispatchEvent("#forward", "click");
    assert.match(await status(page), /completes the line/);
    seen.add(String(await turns(page)));
  }
  assert.ok(count > 1 && seen.size === count);
  assert.equal(await page.locator("#board .played [data-point]").count(), (await turns(page)).flat().length);
});

test("Connect Four is played by keyboard alone, and either winning column will do", async () => {
  const page = await open(OPEN_ENDS);
  await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual((await turns(page))[0], ["f1"]);
  for (const key of ["u", "ArrowLeft", "ArrowLeft", "ArrowLeft", " "]) await page.keyboard.press(key);
  const [first, reply] = await turns(page);
  assert.deepEqual(first, ["c1"]);
  const way = reply[0] === "b1" ? Array(3).fill("ArrowRight") : ["ArrowLeft"];
  for (const key of [...way, "Enter"]) await page.keyboard.press(key);
  assert.match(await status(page), /^Solved/);
});

test("a defence puzzle takes a saving turn, and a finished game takes nothing", async () => {
  const defence = "{game: gomoku, attack: vcf, black: [a1, b1, c1, d1], to_move: white, attacker: black}";
  const page = await open(`- ${defence}\n- {game: connect4, moves: '1212121'}`);
  await click(page, ["f1"]);
  assert.match(await status(page), /does not hold/);
  await click(page, ["e1"]);
  assert.match(await status(page), /^Solved/);
  await page.keyboard.press("n");
  await click(page, ["c1"]);
  assert.deepEqual([await page.textContent("#about .task"), await turns(page)], ["Black has won.", []]);
});

test("a large board is played by touch on a phone, and nothing spills over the side", async () => {
  const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
  const page = await open("{size: 59, black: aa30 ab30 ac30 ad30, white: z30, to_move: black}", phone);
  await click(page, ["ae30", "af30"], page.touchscreen.tap.bind(page.touchscreen));
  assert.match(await status(page), /^Solved/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("it prints as a booklet, with the solutions at the back", async () => {
  const page = await open(STARTER);
  assert.ok(await page.isHidden("#booklet"));
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  const count = STARTER.match(/- id:/g).length;
  assert.ok(await page.isHidden("#player"));
  assert.equal(await page.locator("#problems svg:visible").count(), count);
  assert.equal(await page.locator("#problems .numbers text").count(), 0);
  assert.equal(await page.locator("#problems + #solutions svg:visible .won").count(), count);
});

test("without scripts it is the booklet", async () => {
  const page = await open(OPEN_ENDS, { javaScriptEnabled: false });
  assert.equal(await page.locator("svg:visible").count(), 2);
});

test("a title stays text", async () => {
  const title = "</script><img src=x onerror=alert(1)> & 六子棋";
  const page = await open(JSON.stringify({ game: "connect4", moves: "4455", title }));
  assert.equal(await page.textContent("#about h2"), `1. ${title}`);
});

test("the report draws each fault on its board", async () => {
  const page = await open(FAULTS, {}, "validate");
  const reports = json(["validate"], FAULTS);
  assert.deepEqual(await page.locator("tbody .badge").allTextContents(), reports.map((report) => report.status));
  const findings = reports.flatMap((report) => [...report.faults, ...report.warnings]);
  assert.equal(await page.locator("figure svg").count(), findings.length);
  const { key, rival } = findings.find((finding) => finding.kind === "cooked");
  assert.equal(await page.locator("figure:has(.badge:text-is('cooked')) .mark").count(), new Set([...key, ...rival]).size);
});
