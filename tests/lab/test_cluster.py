import json
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import islice

from tests.support import MENAGERIE
from underhall.lab import cluster, simulate
from underhall.lab.simulate import Plan

_PRIVATE = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


def dask(stack, folder, *arguments):
    command = [sys.executable, "-m", "dask", *arguments, *_PRIVATE, "--scheduler-file", "at.json"]
    process = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
    stack.callback(process.kill)
    return process


def address_of(scheduler, file):
    while not (file.exists() and file.read_text().strip().endswith("}")):
        assert scheduler.poll() is None
        time.sleep(0.05)
    return json.loads(file.read_text())["address"]


def test_a_cluster_gives_the_same_results_without_the_files_and_though_a_worker_is_killed(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(cluster, "PATIENCE", 120)
    # Dask would try for half a minute to fetch a result from the dead worker.
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "5s")
    quest = tmp_path / "quest.toml"
    shutil.copy(MENAGERIE, quest)
    plan = Plan(game="dnd", scenario=str(quest), heroes="random", step_limit=400)
    alone = [simulate.play(plan, number) for number in range(16)]
    assert len(set(alone)) > 1
    worker = "worker", "--nthreads", "1", "--no-nanny", "--local-directory", "."
    with ExitStack() as stack:
        scheduler = dask(stack, tmp_path, "scheduler", "--port", "0")
        address = address_of(scheduler, tmp_path / "at.json")
        doomed = dask(stack, tmp_path, *worker)
        results = simulate.results(plan, len(alone), scheduler=address)
        quest.unlink()
        first = list(islice(results, 3))
        doomed.kill()
        dask(stack, tmp_path, *worker)
        assert first + list(results) == alone


def test_a_scheduler_that_does_not_answer_is_named(run, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        status, out, err = run("simulate", "crypt", "--scheduler", address)
    assert (status, out) == (1, "")
    assert f"no Dask scheduler answers at {address!r}" in err


def test_without_dask_the_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = run("simulate", "crypt", "--scheduler", "unused")
    assert status == 1
    assert "underhall[cluster]" in err
