import json

import chardet
import pytest

from samegrid import puzzles

ID = "3:1,0,0,0,0,0L,0,0,0,"
PUZZLE = {"game": "futoshiki", "size": 3, "givens": [[0, 0, 1]], "less": [[1, 1, 1, 2]]}
NAMED = {"name": "Café – “Rätsel”", **PUZZLE}
TEXT = f"{ID}\r\n{json.dumps(NAMED, ensure_ascii=False)}\r\nFutoshiki\n1 · ·\n· ·<·\n· · ·"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_usual_encoding_reads_the_same_from_bytes_and_from_files(encoding, tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_bytes(TEXT.encode(encoding))
    with path.open("rb") as file, path.open("rb", 0) as raw, path.open(encoding=encoding) as text:
        for source in (path.read_bytes(), file, raw, text):
            assert list(puzzles.read(source)) == [PUZZLE, NAMED, PUZZLE]


@pytest.mark.parametrize("offset", [-2, -1, 0, 1])
def test_a_long_files_first_accent_may_stand_where_a_piece_ends(offset):
    start = '{"name": "'
    padding = " " * (chardet.DEFAULT_MAX_BYTES + offset - len(start))
    data = f'{padding}{start}é", {json.dumps(PUZZLE)[1:]}'.encode()
    assert list(puzzles.read(data)) == [{"name": "é", **PUZZLE}]


@pytest.mark.parametrize("data", [f"\x1b[1mCafé\x1b[0m\n{ID}", f"{ID}\r\n\x1a"])
def test_a_terminals_codes_do_not_make_a_file_binary(data):
    assert list(puzzles.read(data.encode())) == [PUZZLE]


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14\0\0\0"])
def test_binary_data_is_refused(data):
    with pytest.raises(puzzles.PuzzleError, match="binary data"):
        list(puzzles.read(data))
