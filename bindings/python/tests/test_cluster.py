"""Each test loses a worker, killed in the middle of a task."""

import json
import os
import re
import signal

import dask
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import sixfold
from sixfold import cluster


class KillOnce(WorkerPlugin):
    """Kills the first worker to start its third task. The file says that this has happened."""

    def __init__(self, marker):
        self.marker, self.started = marker, 0

    def transition(self, key, start, finish, **details):
        self.started += finish == "executing"
        if self.started == 3:
            try:
                self.marker.touch(exist_ok=False)
            except FileExistsError:
                return
            os.kill(os.getpid(), signal.SIGKILL)


@pytest.fixture(scope="module")
def client():
    # Dask opens an HTTP port even with no dashboard, so that is kept on loopback and serves nothing.
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    workers = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    with (
        dask.config.set({f"distributed.{role}.http.routes": [] for role in ("scheduler", "worker")}),
        LocalCluster(dashboard_address=None, scheduler_kwargs=scheduler, **workers) as local,
        Client(local) as client,
    ):
        yield client


@pytest.fixture
def lossy(client, tmp_path):
    client.wait_for_workers(2)
    client.register_plugin(KillOnce(tmp_path / "killed"), name="kill-once")
    yield client
    assert (tmp_path / "killed").exists()


def test_shards_validate_as_one_machine_does(lossy, starter, root):
    puzzles = [*starter, *sixfold.read(root / "puzzles/faults.yaml", strict=False), starter[0]]
    spread = sixfold.validate(puzzles, threads=1, spread=cluster.Shards(lossy, 2))
    alone = sixfold.validate(puzzles, threads=1)
    assert [{**report, "seconds": 0} for report in spread] == [{**report, "seconds": 0} for report in alone]
    assert spread[-1]["status"] == "duplicate"


def test_shards_mine_as_one_machine_does(lossy, starter):
    mined = sixfold.mine(starter * 2, threads=1, spread=cluster.Shards(lossy, 2))
    assert mined == sixfold.mine(starter) and len(mined) > 5


def test_the_parts_of_a_search_merge_into_one_proof(lossy, root):
    puzzle = sixfold.read(root / "puzzles/connect6-wide.yaml")[-1]
    result = cluster.prove(lossy, puzzle, job_nodes=100)
    assert result.verdict == "win" and result.jobs > 10
    proof = sixfold.Proof(result.proof.to_json())
    proof.verify()
    assert (proof.position, proof.turns) == (sixfold.Position(**puzzle), puzzle["win_in"])


def test_a_search_ends_without_a_win(client):
    assert cluster.prove(client, {"moves": "j10", "attack": "vcf"}).verdict == "no-win"
    assert cluster.prove(client, sixfold.Position(moves="j10"), job_nodes=100, time=0.3).verdict == "unknown"


def test_the_manual_s_example_runs(client, root, starter, tmp_path, monkeypatch):
    example = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.S)[1]
    (tmp_path / "games.csv").write_text("id,moves\n1,j10 a1 a19 k10 l10 s1 s19 j11 j12 a10 s10\n")
    (tmp_path / "hard.yaml").write_text(json.dumps(starter[-1]))
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(example.replace("tcp://scheduler:8786", client.scheduler.address), names)
    names["client"].close()
    sixfold.Proof((tmp_path / "hard.json").read_text()).verify()
