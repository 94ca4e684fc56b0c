import os
from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self, TypeAlias, final

__all__ = [
    "Answer",
    "Batch",
    "Cancel",
    "Plan",
    "Position",
    "Proof",
    "Solver",
    "mark_duplicates",
    "read",
    "select",
]

_Attack: TypeAlias = Literal["vcf", "vcst", "vct", "any"]
_Side: TypeAlias = Literal["black", "white"]
_Verdict: TypeAlias = Literal["win", "no-win", "unknown"]
_Path: TypeAlias = str | os.PathLike[str]
_Turn: TypeAlias = str | Iterable[str]

@final
class Position:
    def __new__(cls, **fields: Any) -> Self: ...
    @property
    def game(self) -> str: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def black(self) -> list[str]: ...
    @property
    def white(self) -> list[str]: ...
    @property
    def to_move(self) -> _Side: ...
    @property
    def winner(self) -> _Side | None: ...
    @property
    def is_over(self) -> bool: ...
    def play(self, turn: _Turn) -> Position: ...
    def to_dict(self) -> dict[str, Any]: ...
    def svg(self, line: Sequence[_Turn] | None = None) -> str: ...
    def _repr_svg_(self) -> str: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Answer:
    @property
    def id(self) -> str: ...
    @property
    def verdict(self) -> _Verdict: ...
    @property
    def attack(self) -> _Attack: ...
    @property
    def turns(self) -> int | None: ...
    @property
    def shortest(self) -> bool: ...
    @property
    def line(self) -> list[list[str]] | None: ...
    @property
    def nodes(self) -> int: ...
    @property
    def seconds(self) -> float: ...
    def to_dict(self) -> dict[str, Any]: ...

@final
class Proof:
    def __new__(cls, json: str) -> Self: ...
    @property
    def position(self) -> Position: ...
    @property
    def turns(self) -> int: ...
    def verify(self) -> None: ...
    def to_json(self, id: str = "proof") -> str: ...

@final
class Cancel:
    def __new__(cls) -> Self: ...
    def cancel(self) -> None: ...

@final
class Solver:
    def __new__(cls, *, memory_mb: int = 256, threads: int = 1, book: _Path | None = None) -> Self: ...
    def solve(
        self,
        position: Position,
        *,
        attack: _Attack = "vcf",
        win_in: int | None = None,
        first: bool = False,
        time: float | None = None,
        nodes: int | None = None,
        cancel: Cancel | None = None,
    ) -> Answer: ...
    def prove(
        self,
        position: Position,
        *,
        attack: _Attack = "vcf",
        win_in: int | None = None,
        time: float | None = None,
        nodes: int | None = None,
        cancel: Cancel | None = None,
    ) -> Proof | None: ...
    def winning_turn(
        self,
        position: Position,
        *,
        attack: _Attack = "vcf",
        time: float | None = None,
        nodes: int | None = None,
        cancel: Cancel | None = None,
    ) -> list[str] | None: ...
    def loses(
        self,
        position: Position,
        turn: _Turn,
        *,
        attack: _Attack = "vcf",
        win_in: int | None = None,
        time: float | None = None,
        nodes: int | None = None,
        cancel: Cancel | None = None,
    ) -> Answer: ...
    def safe_turns(
        self,
        position: Position,
        *,
        attack: _Attack = "vcf",
        win_in: int | None = None,
        most: int | None = None,
        time: float | None = None,
        nodes: int | None = None,
        cancel: Cancel | None = None,
    ) -> tuple[list[list[str]], bool]: ...
    def _run_job(self, job: str) -> str: ...

@final
class Batch:
    def __new__(
        cls, time: float | None, nodes: int | None, threads: int | None, memory_mb: int, book: _Path | None
    ) -> Self: ...
    def solve(self, items: Sequence[Position | str], attack: _Attack | None, first: bool) -> list[Answer]: ...
    def validate(self, puzzles: list[str], all_keys: bool, unique_line: bool) -> list[str]: ...
    def mine(
        self,
        games: list[str],
        attack: _Attack,
        turns: tuple[int, int],
        themes: Sequence[str],
        unique_line: bool,
    ) -> list[tuple[str, int]]: ...

@final
class Plan:
    def __new__(cls, puzzle: str, job_nodes: int) -> Self: ...
    @property
    def nodes(self) -> int: ...
    def jobs(self, most: int) -> list[str]: ...
    def report(self, outcome: str) -> None: ...
    def standing(self) -> tuple[_Verdict, Proof | None]: ...

def read(name: str, data: bytes, game: str | None, size: str | None) -> tuple[str, list[str]]: ...
def mark_duplicates(puzzles: list[str], reports: list[str]) -> list[str]: ...
def select(finds: list[tuple[str, int]], count: int | None) -> str: ...
