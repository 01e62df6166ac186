"""Starting and stopping a server, and what it leaves on the disk."""

import contextlib
import os
import re
import shutil
import signal
import stat
import time
from functools import partial

import pytest

from tests.server import faults
from tests.server.clients import Evening
from tests.serving import ForkedServer
from underhall import UnderhallError
from underhall.engine.storage import saves
from underhall.server import addresses
from underhall.tables.store import FILE_NAME, Store


def version_in_a_copy(database, table):
    """Of the one file alone, as a backup would take it."""
    folder = database.parent / f"copy-{time.monotonic_ns()}"
    folder.mkdir()
    shutil.copy(database, folder)
    with contextlib.closing(Store(folder)) as store, contextlib.suppress(UnderhallError):
        return store.read(table).version
    return None


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_server_that_is_told_to_stop_leaves_every_move_in_the_one_file(tmp_path, stop):
    with ForkedServer(tmp_path, fault=faults.usual_signals) as server, Evening(server) as evening:
        table = evening.lay("crypt")
        version = evening.enter(table).play()["version"]
        os.kill(server.process.pid, stop)
        server.process.join(timeout=30)
        assert server.process.exitcode == 0
    assert [file.name for file in tmp_path.glob(f"{FILE_NAME}*")] == [FILE_NAME]
    assert version_in_a_copy(tmp_path / FILE_NAME, table) == version


def test_a_resting_server_keeps_every_move_in_the_one_file(tmp_path):
    with ForkedServer(tmp_path, fault=faults.short_waits) as server, Evening(server) as evening:
        table = evening.lay("crypt")
        version = evening.enter(table).play()["version"]
        for _ in range(300):
            if not (tmp_path / f"{FILE_NAME}-wal").stat().st_size:
                break
            time.sleep(0.05)
    assert version_in_a_copy(tmp_path / FILE_NAME, table) == version


def test_the_store_asks_for_a_full_sync(store):
    assert store.connection.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_second_server_on_a_folder_says_where_the_first_is_and_stops(tmp_path, run):
    second = ("serve", "--no-browser", "--port", 0, "--data-dir", tmp_path, "--new-host-key")
    with ForkedServer(tmp_path) as server, Evening(server) as evening:
        status, out, err = run(*second)
        assert (status, out, server.key in err) == (1, "", False)
        assert f"already running on {tmp_path}, at {server.url}/" in err
        assert server.key in (tmp_path / "host-key").read_text()
        assert evening.enter(evening.lay()).play()["version"] == 1
    with ForkedServer(tmp_path) as after_a_kill, Evening(after_a_kill) as evening:
        assert len(evening.tables()) == 1


def test_what_is_kept_is_private_also_if_it_was_not(tmp_path):
    Store(tmp_path).close()
    (tmp_path / FILE_NAME).chmod(0o644)
    (tmp_path / "workshop").mkdir(mode=0o755)
    with ForkedServer(tmp_path) as server, Evening(server) as evening:
        evening.lay()
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    del modes["server-address"]
    assert {FILE_NAME, f"{FILE_NAME}-wal", "host-key", "workshop"} <= modes.keys()
    assert {name for name, mode in modes.items() if mode & 0o077} == set()


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(tmp_path):
    with ForkedServer(tmp_path, fault=faults.windows_registry) as server, Evening(server) as night:
        [script] = re.findall(r'src="(.*?)"', night.http.get("/").text)
        assert night.http.get(script).headers["content-type"].startswith("text/javascript")


def test_a_fault_in_a_route_is_logged_and_told_in_plain_words(tmp_path):
    fault = partial(faults.log_to_file, faults.broken_list)
    with ForkedServer(tmp_path, fault=fault) as server, Evening(server) as evening:
        answer = evening.http.get("/api/tables")
    assert (answer.status_code, answer.json()["detail"][:20]) == (500, "A fault in Underhall")
    assert "KeyError: 'a planted fault'" in (tmp_path / "log.txt").read_text()


def test_a_file_past_its_limit_is_refused_with_its_name_and_the_limit(evening):
    answer = evening.http.post("/api/saves?name=a.json", content=bytes(saves.MAX_BYTES + 1))
    assert answer.json()["detail"] == "a.json: it is larger than the limit of 64 MiB"


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://straße.example", "https://xn--strae-oqa.example"),
        ("https://BÜCHER.example:8443/", "https://xn--bcher-kva.example:8443"),
        ("http://[::1]:80", "http://[::1]"),
        (" HTTP://my_box.local:8000", "http://my_box.local:8000"),
    ],
)
def test_a_public_address_is_written_as_a_browser_writes_it(given, origin):
    assert addresses.origin(given) == origin
