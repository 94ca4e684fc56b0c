// Plays the booklet's puzzles one at a time. It knows no rules: each puzzle lists its right turns and their answers.
"use strict";
(() => {
  const CELL = 20; // as in window.rs
  const $ = (id) => document.getElementById(id);
  const problems = [...$("problems").children];
  if (problems.length === 0) return;

  let current, puzzle, svg, given, cursor;
  // `turns` are on the board. `path` has the step before each of the reader's turns, and ends in null once solved.
  let turns, path, pending, wrong, hints;
  // The variation on show, or null while playing.
  let line;

  const letter = (n) => String.fromCharCode(97 + n);
  const nameOf = (x, y) => (x < 26 ? "" : letter(Math.floor(x / 26) - 1)) + letter(x % 26) + (y + 1);
  const words = (turn) => turn.join(" ") || "pass";
  const sideOf = (index) => (index % 2 ? puzzle.other : puzzle.mover);
  const step = () => (line ? null : puzzle.steps?.[path.at(-1)]);

  function centre(point) {
    const [, letters, row] = point.match(/([a-z]+)(\d+)/);
    const column = [...letters].reduce((sum, c) => sum * 26 + c.charCodeAt(0) - 96, 0) - 1;
    return [CELL * column, CELL * (puzzle.height - row)];
  }

  function stoneAt(point) {
    const index = turns.findIndex((turn) => turn.includes(point));
    return index >= 0 ? sideOf(index) : given.get(point);
  }

  function add(parent, tag, attributes, text = "") {
    const child = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
    child.textContent = text;
    return child;
  }

  function draw() {
    const layer = svg.querySelector(".played");
    layer.replaceChildren();
    const stone = (point, classes, label) => {
      const group = add(layer, "g", { class: classes, "data-point": point, transform: `translate(${centre(point)})` });
      add(group, "circle", { r: 9 });
      add(group, "text", { dy: ".35em" }, label);
    };
    turns.forEach((turn, index) => {
      for (const point of turn) stone(point, sideOf(index) + (index === turns.length - 1 ? " last" : ""), index + 1);
    });
    for (const point of pending) stone(point, `${puzzle.mover} pending`);
    for (const point of wrong) stone(point, `${puzzle.mover} wrong`, "×");
    for (const [cx, cy] of hints.map(centre)) add(layer, "circle", { class: "hint", cx, cy, r: 7 });
    const [x, y] = centre(nameOf(...cursor));
    add(layer, "rect", { class: "cursor", x: x - 10, y: y - 10, width: CELL, height: CELL, rx: 3 });

    $("turns").replaceChildren();
    for (const turn of turns) add($("turns"), "li", {}, words(turn));
    // A button that is about to be hidden or disabled must not take the keyboard's place with it.
    const focused = document.activeElement;
    $("playing").hidden = Boolean(line);
    $("viewing").hidden = !line;
    $("pass").hidden = !puzzle.mayPass;
    $("hint").disabled = $("pass").disabled = !step();
    $("undo").disabled = $("restart").disabled = turns.length + pending.length + wrong.length === 0;
    $("show").disabled = puzzle.lines.length === 0;
    $("back").disabled = !line || turns.length === 0;
    $("forward").disabled = !line || turns.length === line.length;
    if (focused.disabled || focused.closest("[hidden]")) $("board").focus({ preventScroll: true });
  }

  function say(text, mood = "") {
    $("status").textContent = text;
    $("status").className = mood;
    draw();
  }

  function due() {
    const empty = puzzle.width * puzzle.height - given.size - turns.flat().length;
    return Math.min(empty, turns.length ? puzzle.stones : puzzle.first);
  }

  function prompt() {
    if (!step()) return "This position has nothing to solve.";
    const left = puzzle.turns - turns.length / 2;
    return left === 1 ? "Complete the line." : due() === 1 ? "Place a stone." : `Place ${due()} stones.`;
  }

  function restart() {
    [turns, path, pending, wrong, hints, line] = [[], [0], [], [], [], null];
    say(prompt());
  }

  function place(x, y) {
    if (!step()) return;
    if (puzzle.gravity) for (y = 0; stoneAt(nameOf(x, y)); ) y += 1;
    const point = nameOf(x, y);
    if (y >= puzzle.height || stoneAt(point)) return;
    wrong = [];
    pending = pending.includes(point) ? pending.filter((other) => other !== point) : [...pending, point];
    const completes = puzzle.turns && step().ways.some((way) => !way.then && isHeld(way));
    if (completes || pending.length === due()) judge();
    else say(pending.length ? "Place another stone, or pick this one up again." : prompt());
  }

  const isHeld = (way) => way.key.every((point) => pending.includes(point));

  function judge() {
    const held = step().ways.filter((way) => isHeld(way) && (way.key.length > 0 || pending.length === 0));
    const isExact = (way) => !way.then || pending.every((point) => [...way.key, ...(way.spares ?? [])].includes(point));
    const way = held.find(isExact) ?? held[0];
    if (!way) return refuse();
    const turn = isExact(way) ? pending : [...way.key, way.spares[0]];
    const moved = isExact(way) ? "" : ` ${way.key} alone does it, so the spare stone is set aside at ${way.spares[0]}.`;
    [pending, hints] = [[], []];
    turns.push(turn);
    if (!way.then) {
      path.push(null);
      markSolved();
      return say(`Solved: ${words(turn)} ${puzzle.turns ? "completes the line" : "holds"}.`, "good");
    }
    const [reply, next] = way.then;
    turns.push(reply);
    path.push(next);
    const answer = reply.length ? `answers ${words(reply)}` : "passes";
    say(`Right.${moved} ${puzzle.other} ${answer}. ${prompt()}`, "good");
  }

  function refuse() {
    const left = puzzle.turns - turns.length / 2;
    const goal = !puzzle.turns ? "hold" : left === 1 ? "complete a line" : `win in ${left} as asked`;
    const verdict = step().complete ? `does not ${goal}` : `is not known to ${goal}, though the search was cut short`;
    [wrong, pending] = [pending, []];
    say(`${words(wrong)} ${verdict}. Try again.`, "bad");
  }

  function undo() {
    if (line) return walk(-1);
    if (pending.length + wrong.length === 0 && path.length > 1) {
      path.pop();
      turns.length = 2 * (path.length - 1);
    }
    [pending, wrong, hints] = [[], [], []];
    say(prompt());
  }

  function hint() {
    if (!step()) return;
    const { key } = step().ways.find((way) => pending.every((point) => way.key.includes(point))) ?? step().ways[0];
    const unplaced = key.filter((point) => !pending.includes(point));
    [hints, wrong] = [unplaced.slice(0, hints.filter((point) => unplaced.includes(point)).length + 1), []];
    say(`Try ${words(hints.length ? hints : key)}.`);
  }

  function pass() {
    if (!step() || !puzzle.mayPass) return;
    pending = [];
    judge();
  }

  // Shows a variation up to its first turn of its own.
  function show(index) {
    if (!puzzle.lines[index]) return;
    [line, pending, wrong, hints] = [puzzle.lines[index], [], [], []];
    $("line").selectedIndex = index;
    turns = line.slice(0, forkOf(index));
    walk(1);
  }

  // How many turns a variation shares with an earlier one.
  function forkOf(index) {
    const own = puzzle.lines[index];
    const shared = (earlier) => own.findIndex((turn, at) => words(turn) !== words(earlier[at] ?? []));
    return Math.max(0, ...puzzle.lines.slice(0, index).map(shared));
  }

  function walk(by) {
    turns = line.slice(0, Math.max(0, turns.length + by));
    const [count, last] = [turns.length, turns.at(-1)];
    const end = count < line.length ? "" : puzzle.turns ? ", and completes the line" : ", and holds";
    say(last ? `${count} of ${line.length}: ${sideOf(count - 1)} plays ${words(last)}${end}.` : "The position.");
  }

  function markSolved() {
    $("index").children[current].classList.add("solved");
  }

  // Turns a part of the booklet from text into elements.
  function unfold(part) {
    if (part.childElementCount > 0) return part;
    const holder = document.createElement("div");
    holder.className = "unfolded";
    holder.innerHTML = part.textContent;
    part.replaceWith(holder);
    return holder;
  }

  function unfoldAll() {
    problems.forEach((problem, index) => (problems[index] = unfold(problem)));
    $("solutions").querySelectorAll("noscript").forEach(unfold);
  }

  function open() {
    current = Math.min(Math.max(parseInt(location.hash.slice(1), 10) || 1, 1), problems.length) - 1;
    problems[current] = unfold(problems[current]);
    const copy = (selector) => problems[current].querySelector(selector).cloneNode(true);
    puzzle = JSON.parse(copy("script").textContent);
    $("about").replaceChildren(copy("header"), copy("footer"));
    $("board").replaceChildren((svg = copy("svg")));
    add(svg.firstElementChild, "g", { class: "played" });
    const stones = (side) => [...svg.querySelectorAll(`.${side.toLowerCase()} circle`)].map((c) => [c.dataset.point, side]);
    given = new Map(["Black", "White"].flatMap(stones));
    const wood = svg.querySelector(".wood").getBBox();
    cursor = pointAt(wood.x + wood.width / 2, wood.y + wood.height / 2);

    $("line").replaceChildren();
    puzzle.lines.forEach((own, index) => {
      const fork = forkOf(index);
      const label = index === 0 ? "Main line" : `${fork % 2 ? "If" : "Or"} ${fork + 1}. ${words(own[fork])}`;
      add($("line"), "option", {}, fork > 1 ? `${label} (after ${fork - 1}. ${words(own[fork - 2])})` : label);
    });
    $("index").querySelector("[aria-current]")?.removeAttribute("aria-current");
    const link = $("index").children[current];
    link.setAttribute("aria-current", "true");
    $("index").scrollTop = link.offsetTop - link.offsetHeight;
    $("previous").disabled = current === 0;
    $("next").disabled = current === problems.length - 1;
    restart();
  }

  // The column and row nearest to a place in the drawing, if the board is there.
  function pointAt(x, y) {
    const wood = svg.querySelector(".wood").getBBox();
    const isOn = x > wood.x && x < wood.x + wood.width && y > wood.y && y < wood.y + wood.height;
    return isOn ? [Math.round(x / CELL) + 0, puzzle.height - 1 - Math.round(y / CELL)] : null;
  }

  function moveCursor(across, up) {
    const [x, y] = centre(nameOf(...cursor));
    cursor = pointAt(x + across * CELL, y - up * CELL) ?? cursor;
    $("spoken").textContent = `${nameOf(...cursor)}, ${stoneAt(nameOf(...cursor)) ?? "empty"}`;
    draw();
  }

  function go(by) {
    if (!problems[current + by]) return;
    location.hash = current + by + 1;
    open();
  }

  const actions = {
    hint, undo, restart, pass,
    play: restart,
    show: () => show(0),
    back: () => walk(-1),
    forward: () => walk(1),
    previous: () => go(-1),
    next: () => go(1),
  };
  const shortcuts = { h: "hint", u: "undo", r: "restart", x: "pass", s: "show", p: "previous", n: "next" };
  const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

  for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
  $("line").addEventListener("change", () => show($("line").selectedIndex));
  $("board").addEventListener("click", (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    const point = pointAt(x, y);
    $("board").classList.remove("keyed");
    if (line) walk(1);
    else if (point) place(...(cursor = point));
  });
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === $("line")) return;
    const [arrow, isOnBoard] = [arrows[event.key], event.target === $("board")];
    const action = actions[shortcuts[event.key.toLowerCase()]];
    if (isOnBoard) $("board").classList.add("keyed");
    if (action) action();
    else if (line && arrow?.[0]) walk(arrow[0]);
    else if (isOnBoard && arrow) moveCursor(...arrow);
    else if (isOnBoard && [" ", "Enter"].includes(event.key)) place(...cursor);
    else return;
    event.preventDefault();
  });
  addEventListener("beforeprint", unfoldAll);
  matchMedia("print").addEventListener("change", unfoldAll);
  addEventListener("hashchange", () => location.hash !== `#${current + 1}` && open());

  problems.forEach((_, index) => add($("index"), "a", { href: `#${index + 1}` }, index + 1));
  $("player").hidden = false;
  open();
})();
