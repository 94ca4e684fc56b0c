"""Files, and many puzzles at once."""

import copy
import json
import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar

from . import _native
from ._native import Answer, Position

Attack: TypeAlias = Literal["vcf", "vcst", "vct", "any"]
#: The fields of a puzzle, or of a game, as a puzzle file has them.
Puzzle: TypeAlias = dict[str, Any]
#: The fields that `sixfold validate --json` gives.
Report: TypeAlias = dict[str, Any]
StrPath: TypeAlias = str | os.PathLike[str]

R = TypeVar("R")
#: Applies a function to a list, whole or in shards, and joins the results in order.
Spread: TypeAlias = Callable[[Callable[[list[str]], list[R]], list[str]], list[R]]

# The command line's defaults. Without a limit, a search among all turns might never end.
PUZZLE_SECONDS = 60.0
MINING_NODES = 100_000


def read(
    path: StrPath, *, game: str | None = None, size: int | str | None = None, strict: bool = True
) -> list[Puzzle]:
    """The puzzles or games in a file of any format that the command line reads.

    `game` and `size` apply where the file gives none. A record that cannot be read raises a
    `ValueError`; without `strict` it is left out, with a warning.
    """
    data = Path(path).read_bytes()
    collection, errors = _native.read(os.fspath(path), data, game, None if size is None else str(size))
    if strict and errors:
        raise ValueError("\n".join(errors))
    for error in errors:
        warnings.warn(error, stacklevel=2)
    return _puzzles(collection)


def solve_batch(
    items: Iterable[Position | Mapping[str, Any]],
    *,
    attack: Attack | None = None,
    first: bool = False,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory_mb: int = 1024,
    book: StrPath | None = None,
) -> list[Answer]:
    """Solves positions or puzzles on every core, and gives the answers in order.

    `attack` overrides the puzzles' own, and is `vcf` for a bare position. The limits are for each
    item, and with neither it gets a minute. No answer depends on the items before it.
    """
    tasks = [
        item if isinstance(item, Position) else _text(item, number) for number, item in enumerate(items, 1)
    ]
    batch = _native.Batch(_time(time, nodes), nodes, threads, memory_mb, book)
    return batch.solve(tasks, attack, first)


def validate(
    puzzles: Iterable[Mapping[str, Any]],
    *,
    all_keys: bool = False,
    unique_line: bool = False,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory_mb: int = 1024,
    book: StrPath | None = None,
    spread: Spread[str] | None = None,
) -> list[Report]:
    """Proves that each puzzle has exactly one solution, or says what is wrong with it.

    `spread` moves the work elsewhere; see `sixfold.cluster.Shards`.
    """

    def work(shard: list[str]) -> list[str]:
        batch = _native.Batch(_time(time, nodes), nodes, threads, memory_mb, book)
        return batch.validate(shard, all_keys, unique_line)

    texts = [_text(puzzle, number) for number, puzzle in enumerate(puzzles, 1)]
    reports = spread(work, texts) if spread else work(texts)
    return [json.loads(report) for report in _native.mark_duplicates(texts, reports)]


def mine(
    games: Iterable[Mapping[str, Any]],
    *,
    attack: Attack = "vcf",
    min_turns: int = 3,
    max_turns: int = 8,
    themes: Sequence[str] = (),
    unique_line: bool = False,
    count: int | None = None,
    nodes: int = MINING_NODES,
    threads: int | None = None,
    memory_mb: int = 1024,
    spread: Spread[tuple[str, int]] | None = None,
) -> list[Puzzle]:
    """The sound puzzles in played games, easiest first. `nodes` is for each position.

    `spread` moves the work elsewhere; see `sixfold.cluster.Shards`.
    """
    if min_turns > max_turns:
        raise ValueError(f"min_turns is {min_turns}, which is more than max_turns, {max_turns}")

    def work(shard: list[str]) -> list[tuple[str, int]]:
        batch = _native.Batch(None, nodes, threads, memory_mb, None)
        return batch.mine(shard, attack, (min_turns, max_turns), themes, unique_line)

    texts = [_text(game, number) for number, game in enumerate(games, 1)]
    return _puzzles(_native.select(spread(work, texts) if spread else work(texts), count))


def _time(time: float | None, nodes: int | None) -> float | None:
    return PUZZLE_SECONDS if time is None and nodes is None else time


def _text(puzzle: Mapping[str, Any], number: int) -> str:
    return json.dumps({"id": str(number), **puzzle})


def _puzzles(collection: str) -> list[Puzzle]:
    defaults = json.loads(collection)
    puzzles = defaults.pop("puzzles")
    return [{**copy.deepcopy(defaults), **puzzle} for puzzle in puzzles]
