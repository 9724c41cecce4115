"""Threads, Ctrl-C, pickles and pools."""

import copy
import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import wiggleroom as wr

SAMPLES = Path(__file__).parent / "samples"


def things():
    return [
        wr.Board("pull-out"),
        wr.Board("1 1/2 0", goal="1 2/1 0").step("R"),
        wr.solve("1 2 3/5 7 6/4 0 8", all_moves=True),
        wr.solve("1 2 3/4 5 6/0 7 8", method="human"),
        wr.verify("1 2/0 3", "L"),
        wr.analyze("1 2/0 3"),
    ]


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_everything_pickles(protocol):
    assert pickle.loads(pickle.dumps(things(), protocol)) == copy.deepcopy(things()) == things()


def test_stored_pickles_still_open():
    assert pickle.loads((SAMPLES / "version-1.pickle").read_bytes()) == things()


@pytest.mark.parametrize("start", multiprocessing.get_all_start_methods())
def test_a_pool_spreads_boards_and_hands_back_answers_and_errors(start):
    boards = wr.scramble(3, count=6, seed=1)
    with multiprocessing.get_context(start).Pool(2) as pool:
        answers = pool.map(wr.solve, boards)
        with pytest.raises(wr.LimitError) as caught:
            pool.apply(wr.distances, [[boards[0], wr.scramble(8)]], {"time_limit": 0.01})
    assert [answer.board for answer in answers] == boards
    assert [answer.length for answer in answers] == wr.distances(boards)
    assert caught.value.partial == {0: answers[0].length}


def test_other_threads_run_during_a_search():
    # Without a switch of its own, Python lets the other thread run only if the search lets go.
    board, go, ran = wr.scramble(8, seed=1), threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        wr.solve(board, time_limit=0.5)
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


ENDLESS = """
import itertools, os, signal, threading, wiggleroom as wr
large = wr.scramble(7, seed=1)
calls = [
    lambda: wr.solve(large, optimal=True),
    lambda: wr.distances([large] * 5),
    lambda: wr.distances(itertools.repeat("1 2/0 3")),
    lambda: wr.best_moves(large),
    lambda: wr.generate(4, 80, time_limit=1000),
    lambda: wr.scramble(3, count=10**9),
]
signal.signal(signal.SIGINT, signal.default_int_handler)
for call in calls:
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    try:
        call()
    except KeyboardInterrupt:
        print(wr.solve("1 2/0 3").moves, end="")
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs POSIX signals")
def test_ctrl_c_stops_a_search_and_the_next_one_works():
    ran = subprocess.run([sys.executable, "-c", ENDLESS], capture_output=True, timeout=120)
    assert (ran.stdout, ran.stderr) == (b"L" * 6, b"")
