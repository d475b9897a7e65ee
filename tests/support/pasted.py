"""What people paste, for the reader, the command and the site to be tried on alike."""

ID = "3:1,2,0,0,0,0L,0,0,0,"
LINK = "https://puzz.link/p?compass/4/4/m.0..g0..21...k"
SAVE = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :7:Unequal
PARAMS  :3:3de
CPARAMS :3:3de
SEED    :15:123456789012345
DESC    :19:1,2,0,0,0,0L,0,0,0,
AUXINFO :20:5f0c2e6b1d9a47c3e8b2
NSTATES :1:2
STATEPOS:1:2
MOVE    :6:R2,0,3
"""
PZPR = "\n".join(
    [
        *("pzprv3", "compass", "4", "4"),
        *(". . . . ", ". . . -1,0,-1,-1 ", ". 2,-1,-1,0 -1,-1,-1,1 . ", ". . . . "),
        *("0 0 0 ", "0 1 -1 ", "0 0 0 ", "0 0 0 "),
        *("0 0 1 0 ", "0 0 0 0 ", "0 0 0 0 ", ""),
    ]
)

_REGIONS = "0000/0020/1122/1111"
SOLVED = [
    ("Futoshiki\n. 1 .\n    ^\n. . .\n. . .", "312/123/231"),
    (LINK, _REGIONS),
    (f"{LINK}.", _REGIONS),
    (f"{LINK},", _REGIONS),
    (f"{LINK[:38]}\n{LINK[38:]}", _REGIONS),
    (PZPR, _REGIONS),
    (SAVE, "123/312/231"),
]
"""Each with its solution, by rows."""

_SPACES = "spaces cannot be counted"
REFUSED = [
    ("Futoshiki\n. 1 .\n^\n. . .\n. . .", "ine 3: the board is ambiguous"),
    ("Sign In\n. 1 .\n+\n. . .\n-\n. . .", "ine 3: the board is ambiguous"),
    ("Chain\no o o\no o o\no o o", "starts at the margin"),
    ("Futoshiki\n  1  \n    ^\n     \n     ", _SPACES),
    ("Futoshiki\n1   2\n    ^\n  <  \n\n2", _SPACES),
    ("Futoshiki\n|   | 1 |   |\n|   <   |   |\n|   |   | 2 |", _SPACES),
    ("Sign In\n| 1 +       |\n|     -     |\n|         3 |\n|           |", _SPACES),
    ("Compass\nN1      W2\n    S1", _SPACES),
    ("https://example.org/js/unequal.html#5de%231", "a random seed"),
    ("Try https://example.org/js/unequal.html#5de#1.", "a random seed"),
    ("5de#123456789012345", "a random seed"),
    ("https://example.org/puzzles/js/towers.html#4:2/1/3", '"towers", not of Unequal'),
    (f"{LINK[:-1]},", "cut off"),
    (SAVE.replace("7:Unequal", "6:Towers"), 'ine 3: this is a saved game of "Towers"'),
    (SAVE.replace("3:3de", "4:3ade"), "Adjacent"),
    (SAVE.partition("DESC")[0], "no DESC line"),
    ("DESC    :19:1,2,0,0,0,0L,0,0,0,", "no PARAMS line"),
    (PZPR.replace("compass", "nurikabe"), 'ine 2: the file is of a "nurikabe" puzzle'),
    (PZPR.replace("2,-1,-1,0", "2,-1,0"), 'ine 7: "2,-1,0" is not a cell'),
    ("\n".join(PZPR.split("\n")[:6]), "cut off after 2 of its 4 rows"),
]
"""Each with a part of its message."""
