"""The shapes that a puzzle may have, and the refusals."""

import numpy as np
import pytest
import wiggleroom as wr

EIGHT = [[1, 2, 3], [5, 7, 6], [4, 0, 8]]
CLASSIC = ["BAAC", "BAAC", "DEEF", "DGHF", "I..J"]


@pytest.mark.parametrize(
    "puzzle",
    [
        "1 2 3\n5 7 6\n4 _ 8",
        "1 2 3/5 7 6/4 0 8".encode("utf-16"),
        EIGHT,
        tuple(map(tuple, EIGHT)),
        sum(EIGHT, []),
        ["1 2 3", "5 7 6", "4 0 8"],
        ["123", "576", "408"],
        list("123576408"),
        [list("123"), list("576"), list("4 8")],
        [[1, 2, 3], [5, 7, 6], [4, None, 8]],
        [[1, 2, 3], [5, 7, 6], [4, "", 8]],
        [1, 2, 3, 5, 7, 6, 4, None, 8],
        np.array(EIGHT, dtype=np.uint8),
        np.array(EIGHT, dtype=np.float32),
        np.array(EIGHT).ravel(),
        np.array(EIGHT).T.copy().T,
        np.array(EIGHT).astype(str),
        list(np.array(EIGHT)),
        list(np.array(EIGHT).ravel()),
    ],
    ids=repr,
)
def test_tiles_in_any_shape(puzzle):
    assert wr.Board(puzzle).rows == EIGHT


@pytest.mark.parametrize(
    "puzzle",
    ["/".join(CLASSIC), CLASSIC, list(map(list, CLASSIC)), np.array(list(map(list, CLASSIC)))],
    ids=repr,
)
def test_blocks_in_any_shape(puzzle):
    assert wr.Board(puzzle).position == "/".join(CLASSIC)


def test_names():
    assert wr.Board("expert") == wr.Board("横刀立马")
    assert wr.solve("daily-2026-12-25").optimal


def test_a_path_is_read_and_a_text_never_is(tmp_path):
    path = tmp_path / "puzzle.txt"
    with pytest.raises(FileNotFoundError, match="puzzle.txt"):
        wr.Board(path)
    path.write_text("1 2\r\n0 3\r\n")
    assert wr.Board(path).position == "1 2/0 3"
    with pytest.raises(ValueError, match="pathlib.Path"):
        wr.Board(str(path))


@pytest.mark.parametrize("goal", ["gap-first", [[0, 1], [2, 3]], np.arange(4), wr.Board("0 1/2 3")])
def test_a_goal_in_any_shape(goal):
    for puzzle in ["1 0/2 3", wr.Board("1 0/2 3", goal="spiral")]:
        assert wr.solve(puzzle, goal=goal).moves == "R"
    assert wr.scramble(2, goal=goal).goal == "0 1/2 3"


@pytest.mark.parametrize("size", ["3x2", (3, 2), [3, 2], np.array([3, 2])])
def test_a_size_has_the_width_first(size):
    assert wr.Board(range(6), size=size).rows == [[0, 1, 2], [3, 4, 5]]


def test_a_note_is_a_warning_at_the_users_line():
    for read in [wr.Board, wr.solve, lambda text: wr.distances([text])]:
        with pytest.warns(UserWarning, match="2 gaps and no goal") as caught:
            read("1 2 3/0 4 0")
        assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: wr.solve([[1, 2], [2, 0]]), "tile 2 appears twice, and 3 is missing"),
        (lambda: wr.solve([1, 2, 0, 3, 4, 5]), r"size=\(width, height\)"),
        (lambda: wr.solve("AA./B.."), "goal="),
        (lambda: wr.solve([[1, 2, 3], [4, 0]]), "row"),
        (lambda: wr.solve([[1, 2.5], [3, 0]]), "each cell .* not 2.5"),
        (lambda: wr.solve([[1, float("nan")], [3, 0]]), "not nan"),
        (lambda: wr.solve(np.zeros((2, 3, 3))), "each cell"),
        (lambda: wr.solve(None), "a puzzle must be .* not None"),
        (lambda: wr.solve(8), "not 8"),
        (lambda: wr.solve([]), "empty|no puzzle"),
        (lambda: wr.solve("expret"), "neither a level"),
        (lambda: wr.solve("4x4"), "only a size"),
        (lambda: wr.solve(EIGHT, time_limit=float("nan")), "time_limit must be"),
        (lambda: wr.solve("daily-soon"), "soon"),
        (lambda: wr.solve(EIGHT, metric="miles"), "the metrics are"),
        (lambda: wr.solve(EIGHT, method="magic"), "the methods are"),
        (lambda: wr.solve(EIGHT, method="human", optimal=True), "cannot go with"),
        (lambda: wr.solve("expert", method="human"), "tiles"),
        (lambda: wr.solve(EIGHT, format="csv"), "the formats are .*korf"),
        (lambda: wr.solve(EIGHT, direction="up"), "'tile' or 'gap'"),
        (lambda: wr.solve(EIGHT, threads=0), "threads must be 1 or more"),
        (lambda: wr.solve(EIGHT, time_limit=-1), "time_limit must be"),
        (lambda: wr.solve(EIGHT, memory_limit="lots"), "memory_limit must be"),
        (lambda: wr.distances([EIGHT, EIGHT, [[1, 1], [2, 0]]]), r"puzzles\[2\]: .*twice"),
        (lambda: wr.distances("expert"), "a list of puzzles"),
        (lambda: wr.verify(EIGHT, "DX"), "'X' is not a direction"),
        (lambda: wr.verify(EIGHT, [1]), "moves must be"),
        (lambda: wr.Board(EIGHT).step("U"), "illegal"),
        (lambda: wr.scramble("big"), "a size must be"),
        (lambda: wr.scramble(1), "from 2x2"),
        (lambda: wr.scramble(3, count=-1), "count must be"),
        (lambda: wr.scramble(3, seed=-1), "seed must be"),
        (lambda: wr.scramble(2, count=12, distinct=True), "only 11"),
        (lambda: wr.generate("chess", 3), "the family must be"),
        (lambda: wr.generate(3, 32), "takes 31 steps"),
        (lambda: wr.generate(3, 31, count=3), "only 2 puzzles"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()
