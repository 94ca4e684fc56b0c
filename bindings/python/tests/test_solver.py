import pickle
import re
import signal
import threading
from xml.etree import ElementTree

import pytest

import sixfold
from sixfold import Cancel, Position, Proof, Solver

THREES = Position(moves="j10 a1 a19 k10 l10 s1 s19 j11 j12 a10 s10")
FOUR = Position(game="gomoku", black=["h8", "i8", "j8", "k8"], white=["g8"], to_move="white")
OPENING = Position(moves="j10")


def test_a_position_plays_pickles_and_draws():
    position = Position().play("j10").play(["k11", "K10"])
    assert (position.black, position.white, position.to_move) == (["j10"], ["k10", "k11"], "black")
    assert {pickle.loads(pickle.dumps(position)), eval(repr(position))} == {position}
    assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")
    assert position.svg(["a1 a2"]) != position.svg()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Position(game="chess"), "not a game"),
        (lambda: Position(move="j10"), "unknown field"),
        (lambda: OPENING.play("j10 k11"), "j10 is taken"),
        (lambda: OPENING.svg(["z1 z2"]), "off the"),
        (lambda: Solver().solve(OPENING, attack="all"), "not an attack"),
        (lambda: Solver().solve(OPENING, time=-1), "time"),
        (lambda: Solver().solve(FOUR.play("a1").play("l8")), "the game is over"),
        (lambda: sixfold.solve_batch([THREES, {"moves": "z99"}]), "puzzle 2"),
        (lambda: Proof("{}"), "not a proof"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_win_has_a_proof_and_can_be_followed():
    solver = Solver()
    answer = solver.solve(THREES)
    assert (answer.verdict, answer.turns, answer.shortest, len(answer.line)) == ("win", 2, True, 3)
    proof = pickle.loads(pickle.dumps(solver.prove(THREES)))
    proof.verify()
    with pytest.raises(ValueError, match="claims 1"):
        Proof(proof.to_json().replace(f'"turns":{proof.turns}', '"turns":1')).verify()
    position = THREES.play(solver.winning_turn(THREES)).play("b2 b3")
    assert position.play(solver.winning_turn(position, nodes=0)).winner == "black"


def test_what_not_to_play():
    solver = Solver()
    assert solver.safe_turns(FOUR) == ([["l8"]], True)
    assert solver.loses(FOUR, "a1").line == [["l8"]]
    assert solver.loses(FOUR, "l8").verdict == "no-win"


def test_a_node_limit_holds_for_a_long_search():
    answer = Solver().solve(OPENING, attack="any", nodes=60_000)
    assert (answer.verdict, answer.nodes) == ("unknown", 60_000)


def test_another_thread_runs_and_cancels():
    cancel = Cancel()
    threading.Timer(0.2, cancel.cancel).start()
    assert Solver().solve(OPENING, attack="any", cancel=cancel).verdict == "unknown"


@pytest.mark.parametrize(
    "search",
    [
        lambda: Solver().solve(OPENING, attack="any"),
        lambda: sixfold.solve_batch([OPENING] * 4, attack="any", time=float("inf")),
    ],
)
def test_ctrl_c_ends_a_search(search):
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search()


def test_a_batch_keeps_its_order_and_fills_a_book(starter, tmp_path):
    def solve():
        return sixfold.solve_batch([*starter, OPENING], threads=2, book=tmp_path / "book.db")

    expected = [(puzzle["id"], puzzle["win_in"]) for puzzle in starter] + [("", None)]
    assert [(answer.id, answer.turns) for answer in solve()] == expected
    assert [(answer.turns, answer.nodes) for answer in solve()] == [(turns, 0) for _, turns in expected]


def test_validate_finds_faults_and_copies(starter):
    cooked = {**THREES.to_dict(), "attack": "vcf"}
    reports = sixfold.validate([starter[0], cooked, starter[0]])
    assert [report["status"] for report in reports] == ["sound", "cooked", "duplicate"]


def test_a_bad_record_is_named(tmp_path):
    path = tmp_path / "two.yaml"
    path.write_text("puzzles:\n- moves: j10\n- moves: z99\n")
    with pytest.raises(ValueError, match="two.yaml:3"):
        sixfold.read(path)
    with pytest.warns(UserWarning, match="two.yaml:3"):
        assert len(sixfold.read(path, strict=False)) == 1


def test_the_manual_s_first_example_runs(root, monkeypatch):
    monkeypatch.chdir(root)
    names = {}
    exec(re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.S)[0], names)
    assert names["answer"].verdict == "win" and all(names["labels"])
