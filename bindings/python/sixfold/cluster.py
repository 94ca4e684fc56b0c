"""Work on a Dask cluster. It needs the `cluster` extra, and this package on every worker.

Every task can safely run twice, so Dask's own retry covers a worker that is lost.
"""

import functools
import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Any, Literal, TypeVar

from distributed import Client, Future, wait

from . import _native
from ._native import Position, Proof, Solver

__all__ = ["Result", "Shards", "prove"]

R = TypeVar("R")

_worker = threading.local()


@dataclass(frozen=True)
class Shards:
    """Spreads `sixfold.validate` or `sixfold.mine` over a cluster, `size` puzzles or games to a task.

    Pass `threads=1` with it, unless each worker runs one task at a time.
    """

    client: Client
    size: int = 32

    def __call__(self, work: Callable[[list[str]], list[R]], items: list[str]) -> list[R]:
        if self.size < 1:
            raise ValueError("a shard's size must be 1 or more")
        # Dask would take a list among the arguments for part of its graph, and walk every item.
        shards = [items[start : start + self.size] for start in range(0, len(items), self.size)]
        tasks = [self.client.submit(functools.partial(work, shard), pure=False) for shard in shards]
        return [result for results in self.client.gather(tasks) for result in results]


@dataclass(frozen=True)
class Result:
    """What came of `prove`."""

    verdict: Literal["win", "no-win", "unknown"]
    #: For a win: the merged proof, which the checker has accepted.
    proof: Proof | None
    nodes: int
    jobs: int


def prove(
    client: Client,
    puzzle: Position | Mapping[str, Any],
    *,
    job_nodes: int = 1_000_000,
    time: float | None = None,
    memory_mb: int = 256,
) -> Result:
    """Searches one hard puzzle on every worker, until it is settled or `time` seconds have passed.

    A position that takes more than `job_nodes` is split by its turns. A puzzle that states no
    attack, like a bare position, is searched among all turns. `memory_mb` is for each worker thread.
    """
    fields = puzzle.to_dict() if isinstance(puzzle, Position) else dict(puzzle)
    plan = _native.Plan(json.dumps(fields), job_nodes)
    start, jobs = monotonic(), 0
    running: set[Future[str]] = set()
    try:
        while (standing := plan.standing())[0] == "unknown":
            left = None if time is None else time - (monotonic() - start)
            if left is not None and left <= 0:
                break
            # A second job for each thread hides the trip to the scheduler and back.
            room = 2 * max(1, sum(client.nthreads().values())) - len(running)
            running |= {client.submit(_run, job, memory_mb, pure=False) for job in plan.jobs(max(0, room))}
            try:
                done, running = wait(running, timeout=left, return_when="FIRST_COMPLETED")
            except TimeoutError:
                break
            for outcome in client.gather(list(done)):
                plan.report(outcome)
                jobs += 1
    finally:
        client.cancel(list(running))
    return Result(*standing, plan.nodes, jobs)


def _run(job: str, memory_mb: int) -> str:
    """Does a job with this thread's solver, whose table serves the next one too."""
    if getattr(_worker, "memory_mb", None) != memory_mb:
        _worker.solver, _worker.memory_mb = Solver(memory_mb=memory_mb), memory_mb
    solver: Solver = _worker.solver
    return solver._run_job(job)
