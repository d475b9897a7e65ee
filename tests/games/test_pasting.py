"""What a chat, a mail or another program does to a puzzle: it is read rightly, or refused."""

import json
import re
import textwrap
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.compass.rules import GAME as COMPASS
from samegrid_games.errors import PuzzleError
from samegrid_games.futoshiki.rules import GAME as FUTOSHIKI
from samegrid_games.reading import Fault, read_all, read_one
from samegrid_games.sign_in.rules import GAME as SIGN_IN
from tests.support.compass_boards import puzzles as compass_puzzles
from tests.support.digit_puzzles import any_puzzles
from tests.support.pasted import ID, LINK, PZPR, REFUSED, SAVE

PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/unequal.html#"
LAST_CELL_HAS_SIGNS = "3:1,0,0,0,0,0,0,0,0UL,"
ONE_LINERS = [
    LINK,
    "https://puzz.link/p?compass/3/2/g0a.-11i....",
    "http://pzv.jp/p.html?compass/3/2/g0a.-11i..../",
    ID,
    ID[:-1],
    LAST_CELL_HAS_SIGNS,
    PAGE + ID,
    PAGE + quote(LAST_CELL_HAS_SIGNS),
]


def outcome(source):
    return [
        str(item.cause) if isinstance(item, Fault) else item.puzzle for item in read_all(source)
    ]


def puzzle_in(text):
    return read_one(text)[1]


def in_row_order(puzzle):
    return replace(puzzle, compasses=tuple(sorted(puzzle.compasses)))


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_a_refusal_names_the_true_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_one(text)


@pytest.mark.parametrize("line", ONE_LINERS)
@pytest.mark.parametrize(
    "sentence",
    [
        "{}.",
        "{},",
        "{}!",
        "{}?!",
        "{}...",
        "{}…",
        "{}。",
        "Try {}, then rest.",
        "({}).",
        "**{}**",
        "_{}_.",
    ],
)
def test_punctuation_after_an_id_or_an_address_is_passed_over(line, sentence):
    assert outcome(sentence.format(line)) == [puzzle_in(line)]


@pytest.mark.parametrize("line", ONE_LINERS)
@pytest.mark.parametrize("line_break", ["\n", " \r\n  ", "\n> "])
def test_a_line_break_may_fall_anywhere_in_an_id_or_an_address(line, line_break):
    for at in range(2, len(line)):
        text = f"{line[:at]}{line_break}{line[at:]}\n{ID}"
        assert outcome(text) == [puzzle_in(line), puzzle_in(ID)], text


def test_the_end_of_an_id_that_arrives_late_is_a_fault():
    _, cause = outcome(iter([f"{LAST_CELL_HAS_SIGNS[:-3]}\n", "UL,\n"]))
    assert "the end of an ID" in cause


@pytest.mark.parametrize("following", [ID, LINK, f"Hi\n{ID}", f"2. {ID}", SAVE, PZPR])
@pytest.mark.parametrize("cut", [ID[:-2], LINK[:-1], LINK[:-1] + ","])
def test_a_puzzle_that_is_cut_off_takes_nothing_from_the_next(cut, following):
    cause, puzzle = outcome(f"{cut}\n{following}")
    assert "cut off" in cause
    assert puzzle == puzzle_in(following)


def test_a_score_in_a_sentence_is_no_broken_id():
    assert outcome(f"We won 3:1!\n{ID}") == [puzzle_in(ID)]


@given(any_puzzles(), compass_puzzles(), st.integers(30, 80), st.sampled_from(["", ".", ",", "!"]))
def test_wrapped_puzzles_in_sentences_read_as_they_were_written(digits, compass, width, mark):
    lines = [FUTOSHIKI.line_formats[0].write(digits), COMPASS.line_formats[0].write(compass)]
    wrapped = (textwrap.fill(line + mark, width, break_on_hyphens=False) for line in lines)
    assert outcome("\n".join(wrapped)) == [digits, in_row_order(compass)]


@pytest.mark.parametrize("game", [FUTOSHIKI, SIGN_IN], ids=lambda game: game.name)
@given(puzzle=any_puzzles(max_size=5), kept=st.integers(0, 4), data=st.data())
def test_a_board_that_lost_spaces_is_never_read_as_another(game, puzzle, kept, data):
    puzzle = replace(puzzle, signs=puzzle.signs[:kept] or puzzle.signs)
    start, end = data.draw(st.sampled_from([(0, None), (2, -2), (0, -2), (2, None)]))
    pitch = data.draw(st.sampled_from([1, 2]))
    lines = [line[start:end:pitch] for line in game.drawing.write(puzzle).split("\n")]
    lost = data.draw(st.sampled_from([(r"(?m)^ +", ""), (r" +", " "), (r"(?m)^ +| +(?= )", "")]))
    read = outcome(f"{game.title}\n" + re.sub(*lost, "\n".join(lines)))
    assert read == [puzzle] or all(isinstance(cause, str) for cause in read)


@pytest.mark.parametrize(
    ("board", "signs"),
    [
        ("| . 1 . |\n| ^     |\n| . . . |\n| . . . |", [(0, 3)]),
        ("  . 1 .\n  ^\n  . . .\n  . . .", [(0, 3)]),
        (". 1 .\n^\n. . .\n  ^\n. . .", [(0, 3), (4, 7)]),
        (". 1 .\n^   ^\n. . .\n. . .", [(0, 3), (2, 5)]),
    ],
)
def test_a_sign_in_the_first_column_is_read_where_no_space_can_have_been_lost(board, signs):
    assert list(puzzle_in(f"Futoshiki\n{board}").signs) == signs


@pytest.mark.parametrize(
    "text",
    [
        SAVE.replace("\n", "\r\n\r\n"),
        re.sub(" +", " ", SAVE),
        SAVE.replace("PARAMS  :3:3de", "PARAMS  :4:7adx"),
        SAVE.replace("0,0L", "0,0\nL").replace("Puzzle ", "Puzzle\n"),
        "DESC    :19:1,2,0,0,0,0L,0,0,0,\nPARAMS  :3:3de\n",
    ],
)
def test_a_saved_game_gives_its_puzzle_and_spares_its_neighbours(text):
    assert outcome(f"{ID}\n{text}{text}{ID}") == [puzzle_in(ID)] * 4


@pytest.mark.parametrize(
    "text",
    [
        PZPR.replace("pzprv3", "pzprv3.1").replace("\n", "\r\n"),
        PZPR + 'info:{\n "metadata": {\n  "author": "A }"\n },\n "history": [["BA",2,1]]\n}\n',
        PZPR + 'history:{"type":"pzpr","datas":[]}\n',
        PZPR.replace("\n", "/") + "\n",
        "https://puzz.link/p?type=editor&" + quote(PZPR.replace("\n", "/")) + "\n",
    ],
)
def test_a_pzprv3_file_gives_its_puzzle_and_spares_its_neighbours(text):
    assert outcome(f"{LINK}\n{text}{text}{LINK}") == [puzzle_in(LINK)] * 4


@given(compass_puzzles())
def test_a_pzprv3_file_gives_rows_first_and_counts_east_south_west_north(puzzle):
    cells = [["."] * puzzle.cols for _ in range(puzzle.rows)]
    for row, col, (north, *others) in puzzle.compasses:
        cells[row][col] = ",".join("-1" if n is None else str(n) for n in (*others, north))
    lines = ["pzprv3", "compass", str(puzzle.rows), str(puzzle.cols), *map(" ".join, cells)]
    assert outcome("\n".join(lines)) == [in_row_order(puzzle)]


@pytest.mark.parametrize(
    "text", [SAVE.replace("0,0,0,\n", "0,0,0L,\n").replace(":19:", ":20:"), PZPR]
)
def test_a_file_cut_off_at_any_point_is_refused_or_gives_its_own_puzzle(text):
    for end in range(len(text)):
        first = outcome(text[:end])[0]
        assert isinstance(first, str) or first == puzzle_in(text), text[:end]


@given(st.sampled_from([SAVE, PZPR]), st.data())
def test_a_damaged_file_is_read_or_refused_and_spares_the_next_puzzle(text, data):
    at = data.draw(st.integers(0, len(text)))
    typed = data.draw(st.text("019:,.-/ \nAx²", max_size=3))
    *_, last = outcome(f"{text[:at]}{typed}{text[at + 1 :]}\n{LINK}")
    assert last == puzzle_in(LINK)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("name", ["نیم\u200cفاصله", "👩\u200d👧", 'a "b"\u200d'])
def test_a_name_keeps_its_joiners_and_the_rest_loses_them(name, indent):
    data = {"name": name, "game": "futo\u200dshiki", "size": 3}
    (found,) = read_all("\u200b" + json.dumps(data, ensure_ascii=False, indent=indent))
    assert (found.name, found.game) == (name, FUTOSHIKI)
