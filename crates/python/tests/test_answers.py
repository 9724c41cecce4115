"""The answers, against known values and a plain search over `Board`."""

import functools
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
import wiggleroom as wr


def spread(goal, metric):
    found, layer = {goal: 0}, [goal]
    for board in layer:
        for move in board.legal_moves(metric=metric):
            if (after := board.step(move)) not in found:
                found[after] = found[board] + 1
                layer.append(after)
    return found


@pytest.mark.parametrize("metric", ["step", "slide"])
def test_every_position_of_a_small_board(metric):
    found = spread(wr.Board("1 2 3/4 5 0"), metric)
    assert len(found) == 360
    assert wr.distances(found, metric=metric) == list(found.values())
    assert wr.analyze("1 2 3/4 5 0", metric=metric).depths == list(Counter(found.values()).values())
    for board, distance in found.items():
        after = {move: found[board.step(move)] for move in board.legal_moves(metric=metric)}
        assert wr.best_moves(board, metric=metric) == [m for m in after if after[m] < distance]
        answer = wr.solve(board, metric=metric, all_moves=True)
        assert (answer.length, answer.optimal, answer.all_moves) == (distance, True, after)
        assert getattr(wr.verify(board, answer.moves), metric) == distance


def test_a_long_list_keeps_its_order_from_any_source():
    boards = wr.scramble(2, count=20_000, seed=1)
    found = spread(wr.Board("1 2/3 0"), "step")
    expected = [found[board] for board in boards]
    assert wr.distances(np.array([board.rows for board in boards])) == expected
    assert wr.distances(board.position for board in boards) == expected
    assert wr.distances([]) == []


def test_a_puzzle_without_a_solution():
    answer = wr.solve("2 1 3/4 5 6/7 8 0")
    assert (answer.status, answer.length, answer.moves) == ("unsolvable", None, None)
    assert "spiral" in answer.possible_goals
    assert wr.distances(["2 1/3 0", "1 2/3 0"]) == [None, 0]
    assert wr.best_moves("2 1/3 0") == []
    assert wr.analyze("2 1/3 0") == wr.Analysis("step", 12, None, None, [])


def test_a_limit_stops_a_proof_and_keeps_the_rest():
    large = wr.scramble(8, seed=1)
    answer = wr.solve(large, optimal=True, time_limit=0.01)
    assert (answer.status, answer.optimal) == ("stopped", False)
    assert "time limit" in answer.reason
    with pytest.raises(wr.LimitError, match=r"puzzles\[1\]: the time limit") as caught:
        wr.distances(["1 2/0 3", large, "2 1/3 0"], time_limit=0.01)
    assert caught.value.partial == {0: 1, 2: None}
    with pytest.raises(wr.LimitError, match="time limit") as caught:
        wr.best_moves(large, time_limit=0.01)
    assert caught.value.partial is None
    with pytest.raises(wr.LimitError, match="after finding 4") as caught:
        wr.generate("rush-hour", 1, count=5)
    assert wr.distances(caught.value.partial, time_limit=float("inf")) == [1] * 4
    with pytest.raises(wr.LimitError, match="memory limit"):
        wr.analyze(wr.scramble((4, 3)), memory_limit="10M")


def test_keys_tell_apart_the_positions_that_analyze_counts():
    start = wr.Board("AB./CD.", goal=".../..A")
    boards, seen = [start], {start.key}
    for board in boards:
        for after in map(board.step, board.legal_moves()):
            if after.key not in seen:
                seen.add(after.key)
                boards.append(after)
    assert len(seen) == wr.analyze(start).positions == 60


def test_a_solution_splits_into_steps_that_can_be_made_one_by_one():
    equal_tiles = wr.Board("0 1 1/2 1 0", goal="1 1 1/0 0 2", format="pattern-tiles")
    for board in [wr.scramble(3, seed=1), wr.levels()["snag"], equal_tiles]:
        answer = wr.solve(board, metric="step")
        steps = board.split(answer.moves)
        assert len(steps) == answer.length
        assert functools.reduce(wr.Board.step, steps, board).is_solved


def test_the_gaps_direction():
    board = wr.Board.from_moves("LU", 3, direction="gap")
    assert board == wr.Board.from_moves(["R", "D"], "3x3")
    assert wr.solve(board, direction="gap").moves == "DR"
    assert wr.best_moves(board, direction="gap") == ["D"]
    assert "the gap's directions they solve it" in wr.verify(board, "DR").error


def test_a_seed_gives_the_command_lines_puzzles():
    assert wr.scramble("4x4", seed=1).position == "6 0 11 1/15 5 9 7/10 2 3 12/4 14 13 8"
    assert wr.generate("klotski", 60, seed=1).position == "AA.B/AACD/EFGD/E.GH/IIJH"
    assert wr.scramble(5) != wr.scramble(5)


def test_equal_tiles_are_not_told_apart():
    board = wr.Board("1 1/1 0", goal="1 1/1 0", format="pattern-tiles")
    turned = board.step("RDLU")
    assert turned == board and hash(turned) == hash(board)
    assert board != wr.Board("1 1/1 0", goal="1 1/0 1", format="pattern-tiles")
    assert board != board.position


@pytest.mark.parametrize("puzzle", ["expert", "pull-out", "1 2/0 3"])
def test_a_board_shows_as_its_own_call_and_as_a_picture(puzzle):
    board = wr.Board(puzzle)
    assert eval(repr(board), {"Board": wr.Board}) == board == wr.Board(str(board))
    assert wr.Board(board.rows, goal=board.goal) == board
    picture = ElementTree.fromstring(board._repr_svg_())
    labels = {text.text for text in picture.iter("{http://www.w3.org/2000/svg}text")}
    assert labels >= {str(cell) for row in board.rows for cell in row} - {".", "0", "#"}
