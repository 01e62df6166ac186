import multiprocessing
import operator
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

import pytest

from underhall import UnderhallError
from underhall.cli.common import Watched
from underhall.lab import running
from underhall.lab.batches import play_batch


def test_results_come_in_order_from_a_thread_though_a_worker_is_killed():
    def run():
        others = set(multiprocessing.active_children())
        results = running.results(operator.neg, 5000, jobs=2)
        first = list(islice(results, 100))
        (set(multiprocessing.active_children()) - others).pop().kill()
        return first + list(results)

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(run).result() == [-n for n in range(5000)]


def test_closing_ends_the_workers():
    others = set(multiprocessing.active_children())
    results = running.results(operator.neg, 10**9, jobs=2)
    assert next(results) == 0
    workers = set(multiprocessing.active_children()) - others
    results.close()
    assert [worker.is_alive() for worker in workers] == [False, False]


def test_an_error_is_raised_in_its_turn():
    results = running.results(partial(operator.getitem, "abc"), 50, jobs=2)
    assert list(islice(results, 3)) == ["a", "b", "c"]
    with pytest.raises(IndexError):
        next(results)


def test_one_slow_batch_holds_back_only_a_bounded_number():
    class FirstComesLast:
        capacity, received = 4, 0

        def __init__(self):
            self.flying = []

        def send(self, numbers):
            self.flying.append(numbers)

        def receive(self):
            self.received += 1
            return play_batch(operator.neg, self.flying.pop())

    workers = FirstComesLast()
    assert next(running._in_order(workers, 10**9)).results == [0]
    assert workers.received < 50


def test_few_games_start_no_pool_unless_asked(monkeypatch):
    monkeypatch.setattr(running, "cores", lambda: 4)
    assert [running.jobs_for(count) for count in (10, 40, 1000)] == [1, 2, 4]
    assert [running.jobs_for(10, asked) for asked in (2, 99)] == [2, 4]


def interrupted_at(last):
    for number in range(10):
        if number == last:
            signal.raise_signal(signal.SIGINT)
        yield number


def test_ctrl_c_gives_the_results_so_far(capsys):
    before = signal.getsignal(signal.SIGINT)
    watched = Watched(interrupted_at(3), 10)
    assert (list(watched), watched.interrupted) == ([0, 1, 2], True)
    assert "3 of 10 games" in capsys.readouterr().err
    assert signal.getsignal(signal.SIGINT) == before


def test_ctrl_c_lets_a_result_be_counted_to_the_end():
    counted = []
    for number in Watched(interrupted_at(None), 10):
        signal.raise_signal(signal.SIGINT)
        counted.append(number)
    assert counted == [0]


def test_ctrl_c_before_any_result_is_a_refusal():
    with pytest.raises(UnderhallError, match="before there was any result"):
        list(Watched(interrupted_at(0), 10))
