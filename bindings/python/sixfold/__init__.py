"""Proven wins in Connect6, Gomoku, Renju and Connect Four.

>>> position = Position(moves="j10 a1 a19 k10 l10 s1 s19 j11 j12 a10 s10")
>>> Solver().solve(position).turns
2
"""

from ._batch import Puzzle, Report, mine, read, solve_batch, validate
from ._native import Answer, Cancel, Position, Proof, Solver

__all__ = [
    "Answer",
    "Cancel",
    "Position",
    "Proof",
    "Puzzle",
    "Report",
    "Solver",
    "mine",
    "read",
    "solve_batch",
    "validate",
]
