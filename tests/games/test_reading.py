import json
from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.errors import PuzzleError
from samegrid_games.reading import Fault, Found, lines, read_all, read_one
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_solvers.atlas import atlas_of

PUZZLE = {"game": "futoshiki", "size": 3, "givens": [[0, 0, 1]], "less": [[1, 1, 1, 2]]}
LINE = json.dumps(PUZZLE)
PRETTY = json.dumps(PUZZLE, indent=2)
ID = "3:1,0,0,0,0,0L,0,0,0,"
BOARD = "1   .   .\n.   . < .\n.   .   ."
DRAWN = f"Futoshiki\n{BOARD}"


def outcome(source, game=None):
    """Each puzzle as JSON, and each fault as its line."""
    return [
        item.line if isinstance(item, Fault) else item.game.write_puzzle(item.puzzle)
        for item in read_all(source, game)
    ]


def forms_of(name):
    """A game's first chart in each of its formats."""
    game, data = game_named(name), atlas_of(name)[0].puzzle
    puzzle = game.read_puzzle(data)
    texts = [json.dumps(data), json.dumps(data, indent=1), json.dumps([data], indent="\t")]
    texts += [f"{game.title}\n{game.drawing.write(puzzle)}"]
    texts += [line_format.write(puzzle) for line_format in game.line_formats]
    return [(text, data) for text in texts]


FORMS = [form for name in GAME_NAMES for form in forms_of(name)]
FILLER = ["", "   ", "# a comment", "// another", "My puzzles, 2024", "=====", "[Week 3]", "10:30"]
FILLER += ["Saved 12/25/2024.", "From https://example.org/2024/11/13/puzzles"]


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        PRETTY,
        f"[{LINE}]",
        f"[\n{PRETTY},\n]",
        f"{LINE},",
        f'["{ID}"]',
        f"1. {LINE}",
        LINE.replace("3", "3.0"),
        PRETTY.replace("\n  ]", ",\n  ],").replace(",,", ","),
        json.dumps({**PUZZLE, "rating": float("nan"), "note": "a,]"}),
        f"\x1b[1mFutoshiki\x1b[0m\n{BOARD}",
        f"```json\n{PRETTY}\n```",
        LINE.replace('"game"', "“game”").replace(" ", "\xa0"),
        LINE.replace("givens", "Givens").replace("futoshiki", "FUTOSHIKI"),
        json.dumps({"name": None, "author": {"name": "{", "game": "}"}, **PUZZLE}, indent=0),
        ID,
        f"  {ID}  # easy",
        f"Monday: {ID}",
        f'"{ID}"',
        ID.replace(",", ", "),
        DRAWN,
        f"# Futoshiki 3x3\n\n{BOARD}",
        f"game: futoshiki\n---------\n{BOARD}",
        f"My best Futoshiki so far\n{BOARD}",
        DRAWN.replace("\n", "\n\n"),
        DRAWN.replace("\n.   . <", "\n# the hard row\n.   . <"),
        f"{DRAWN}\n\nSolution\n1 2 3\n3 1 2\n2 3 1",
    ],
)
def test_ordinary_ways_of_writing_a_puzzle_all_read_the_same(text):
    assert outcome(text) == [PUZZLE]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_line_end_reads_the_same_however_the_text_arrives(newline):
    text = f"{LINE}\n{DRAWN}\n3:9\n{ID}\n".replace("\n", newline)
    assert outcome(text) == outcome(iter(text)) == [PUZZLE, PUZZLE, 6, PUZZLE]


def test_files_joined_with_their_byte_order_marks_read_as_one():
    assert outcome(f"\ufeff{LINE}\n" * 2) == [PUZZLE] * 2


@given(st.lists(st.tuples(st.sampled_from(FILLER), st.sampled_from(FORMS)), min_size=1, max_size=6))
def test_any_mix_of_games_formats_and_titles_reads_in_order(parts):
    text = "".join(f"{filler}\n{text}\n\n" for filler, (text, _) in parts)
    assert outcome(text) == [data for _, (_, data) in parts]


@pytest.mark.parametrize("text", [LINE, PRETTY])
def test_json_cut_off_at_any_point_is_one_fault_and_spares_what_follows(text):
    for end in range(1, len(text)):
        for following in (LINE, PRETTY, ID, DRAWN):
            fault, *rest = outcome(f"{text[:end]}\n{following}")
            assert isinstance(fault, int), text[:end]
            assert rest == [PUZZLE], text[:end]


@pytest.mark.parametrize("text", [LINE, PRETTY])
def test_json_that_lost_its_start_is_a_fault_and_not_a_title(text):
    assert outcome(f"{text[1:].strip()}\n{LINE}") == [1, PUZZLE]


@pytest.mark.parametrize(
    "broken", [LINE[:-1], LINE.replace("]],", "],"), LINE.replace("3", "99"), "7", "null", '"no"']
)
def test_a_broken_item_of_an_array_spares_the_others(broken):
    assert outcome(f"[{LINE}, {broken}, {LINE}]") == [PUZZLE, 1, PUZZLE]
    assert outcome(f"[\n{LINE},\n{broken},\n{LINE}\n]") == [PUZZLE, 3, PUZZLE]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "no puzzle"),
        ("Just a title\n# and a comment", 1, "no puzzle"),
        ("[]", 1, "no puzzle"),
        (f"\n[{LINE},", 2, "array that begins here is cut off"),
        (PRETTY.replace('"size": 3,', '"size": 3'), 4, "expecting ','"),
        (LINE.replace("{", '{"size": 4, '), 1, '"size" comes twice'),
        ('{"size": 3}', 1, '"game" is missing'),
        ('{"game": "sudoku"}', 1, 'unknown game "sudoku"'),
        (f"Title\n\n{ID[:12]}", 3, "cut off"),
        (f"{LINE}\n{ID[2:]}", 2, "a broken start"),
        (f"{LINE}\nhttps://puzz.link/p?Compas$/4/4/g...0i", 2, "a broken start"),
        (f"Title\n{BOARD}", 2, "does not name its game"),
        (DRAWN.replace(".   . <", "7   . <"), 3, "not 7"),
        (DRAWN.replace(".   . < .", "?   ?   ?"), 3, "'?'"),
        (f"{LINE}\n\n{ID}", 3, "a second puzzle"),
        ("%PDF\n\0\0", 2, "binary data"),
        (f"%PDF-1.4\n{BOARD}", 1, "this is a PDF, not plain text"),
        (f"{{\\rtf1\\ansi {ID}}}", 1, "this is rich text (RTF), not plain text"),
    ],
)
def test_read_one_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(PuzzleError) as error:
        read_one(text)
    assert str(error.value).startswith(f"line {line}: ")
    assert cause in str(error.value)


def test_a_title_ends_a_drawn_answer():
    assert outcome(f"{DRAWN}\nSolution\n1 2 3\n3 1 2\n2 3 1\nTuesday\n{BOARD}") == [PUZZLE] * 2


def test_read_one_gives_the_game_and_its_puzzle():
    game, puzzle = read_one(BOARD, "Futoshiki")
    assert game.write_puzzle(puzzle) == PUZZLE


def test_the_callers_game_yields_to_a_heading_but_not_to_a_mention():
    assert outcome(DRAWN, "sign-in") == [PUZZLE]
    assert outcome(f"Sign in to see more\n{BOARD}", "futoshiki") == [PUZZLE]


@pytest.mark.parametrize("heading", GAME_NAMES)
@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_board_under_the_wrong_heading_is_never_passed_over(name, heading):
    game = game_named(name)
    board = game.drawing.write(game.read_puzzle(atlas_of(name)[-1].puzzle))
    assert len(outcome(f"{LINE}\n{heading}\n{board}")) > 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 100_000, "too deeply"),
        ("[\n" * 10_000, "too deeply"),
        ('{"a":' * 100_000, "too deeply"),
        ('{"a":' + "[" * 100_000 + "]" * 100_000 + "}", "too deeply"),
        ('{"size": ' + "9" * 100_000 + "}", "too many digits"),
        ('{"less": [' + "[0,0,0,1]," * 200_000 + "0]}", "characters long"),
        ("3:" + "0," * 100_000, "too long"),
        ("Futoshiki\n" + ". . .\n" * 1000, "lines long"),
    ],
    ids=range(8),
)
def test_deep_or_huge_input_is_one_clear_fault(text, cause):
    fault, found = read_all(f"{text}\n{LINE}")
    assert cause in str(fault.cause)
    assert isinstance(found, Found)


def test_an_endless_line_ends_the_reading(monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINE", 200_000)
    assert list(map(str, read_all(repeat("x" * 1000)))) == [
        "line 1: the line is over 200,000 characters long"
    ]


@pytest.mark.parametrize("text", [LINE, PRETTY, ID, ID[:-1], f"{DRAWN}\n"])
def test_a_puzzle_is_given_before_any_later_line_is_read(text):
    characters = iter(f"{text}\n{LINE}\n")
    assert isinstance(next(read_all(characters)), Found)
    assert "".join(characters) == f"{LINE}\n"


@given(st.text(max_size=200) | st.text('{}[]",:\n 0123.<#xo/\\game', max_size=200))
def test_any_input_gives_puzzles_or_faults_and_never_nothing(source):
    assert outcome(source)


@given(st.sampled_from(FORMS), st.data())
def test_one_changed_character_never_makes_a_puzzle_vanish_unreported(form, data):
    text = form[0]
    at = data.draw(st.integers(len(text) // 2, len(text) - 1))
    typo = data.draw(st.sampled_from(["", *'{}[]",:9?x\n']))
    first, *middle, last = outcome(f"{ID}\n{text[:at]}{typo}{text[at + 1 :]}\n\n{LINE}")
    assert first == PUZZLE
    assert middle
    assert PUZZLE in (*middle, last)
