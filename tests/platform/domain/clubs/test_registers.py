import csv
import io
import random

import pytest

from samegrid.base.errors import BadInput
from samegrid.domain.clubs.registers.reading import read_register
from samegrid.domain.players.names import clean_name

BOTH = ["Ann Lee", "Bob O'Neil"]
GIVEN = ["Ann", "Bob", "Zoë", "Mary Jo", "Łucja", "ليلى", "Даша", "Νίκος", "अनन्या", "Jean-Luc"]
FAMILY = ["Lee", "O'Neil", "van Dijk", "Müller", "حداد", "Ким", "Page", "Nguyễn", "Day-Ito"]


def readings(text):
    return [[each["name"] for each in one["names"]] for one in read_register(text)["readings"]]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBob O'Neil",
        "\ufeff  Ann   Lee \r\n\r\n\r\nBob O'Neil\r\n",
        "Ann Lee,\nBob O'Neil,",
        "1. Ann Lee\n2) Bob O'Neil",
        "1 Ann Lee 01/02/2015\n2 Bob O'Neil bob@example.org",
        "• Ann Lee\n- Bob O'Neil",
        '"Lee, Ann"\n"O\'Neil, Bob"',
        "\u201cAnn Lee\u201d\n\"Bob O'Neil",
        "Class 7B\n\nName\nLee, Ann\nO'Neil, Bob\nTotal: 2",
        "Year 7 register\nAnn Lee\nBob O'Neil",
        "1\tAnn Lee\tF\t7B\n2\tBob O'Neil\tM\t7B",
        "Surname, First\nLee, Ann\nO'Neil, Bob",
        "No.\tSurname, Forename\tForm\n1\tLee, Ann\t7B\n2\tO'Neil, Bob\t7B",
        "sep=;\nKlassenliste;;\nNr;Name;Vorname\n1;Lee;Ann\n;;\n2;O'Neil;Bob",
        "First,Last,Form\nAnn,Lee\t,7B\nBob,O'Neil,7B",
        "Nom;Prénom\nLee;Ann\nO'Neil;Bob",
        "Name,Surname\nAnn,Lee\nBob,O'Neil",
        "Name,First name\nAnn Lee,Ann\nBob O'Neil,Bob",
        "Parent name,Student name,Email\nJo Lee,Ann Lee,a@b.org\nAl O'Neil,Bob O'Neil,b@b.org",
        'Pupil,Notes\nAnn Lee,"two\nlines"\nPupil,Notes\nBob O\'Neil,',
        "Last name    First name\nLee          Ann\nO'Neil       Bob",
        "| Name | Age |\n|---|---|\n| Ann Lee | 9 |\n| Bob O'Neil | 9 |",
    ],
)
def test_a_plain_list_has_one_reading(text):
    assert readings(text) == [BOTH]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann, Bob, Cy", ["Ann", "Bob", "Cy"]),
        ("Maximilian Featherstonehaugh\nAnn Lee", ["Maximilian F", "Ann Lee"]),
        ("Sam\nSam\nsam", ["Sam", "Sam", "sam"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Ann Page\nSam 2\nTom King, Jr.", ["Ann Page", "Sam 2", "Tom King Jr."]),
        ("姓\t名\n山田\t花子\n佐藤\t太郎", ["山田花子", "佐藤太郎"]),
        ("王芳、李明、张伟", ["王芳", "李明", "张伟"]),
        ("الاسم\n\u0661. ليلى حداد", ["ليلى حداد"]),
        ("First\tLast\nSukarno\t\nAnn\tChild", ["Sukarno", "Ann Child"]),
    ],
)
def test_other_lists(text, names):
    assert readings(text) == [names]


@pytest.mark.parametrize(
    "heading",
    [
        "N.º;Primer apellido;Nombre del alumno;Curso",
        "N°;Nom de l'élève;Prénom de l'élève;Classe",
        "Nr.;Nachname des Kindes;Vorname des Kindes;Klasse",
        "出席番号;名字;名前;組",
        "番号;生徒の姓;生徒の名;クラス",
        "الرقم;الاسم العائلي;الاسم الشخصي;الصف",
    ],
)
def test_two_columns_of_names_are_headed_in_any_of_the_sites_languages(heading):
    assert readings(f"{heading}\n1;Lee;Ann;7B\n2;O'Neil;Bob;7B") == [BOTH]


@pytest.mark.parametrize(
    ("heading", "total"),
    [
        ("Alumno/a;Grupo", "Total"),
        ("Apellidos y nombre;Observaciones", "Total"),
        ("Nom;Remarques", "Total"),
        ("Name des Schülers;Klasse", "Gesamt"),
        ("児童氏名;ふりがな", "合計"),
        ("الاسم واللقب;الفصل", "المجموع"),
        ("اسم الطالبة;الصف", "المجموع"),
    ],
)
def test_one_column_of_names_is_too(heading, total):
    assert readings(f"{heading}\nAnn Lee;Red\nBob O'Neil;Blue\n{total};2") == [BOTH]


def test_columns_with_no_heading_are_asked_about():
    assert readings("Lee, Ann\nO'Neil, Bob") == [
        BOTH,
        ["Lee Ann", "O'Neil Bob"],
        ["Lee", "O'Neil"],
        ["Ann", "Bob"],
        ["Lee", "Ann", "O'Neil", "Bob"],
    ]
    assert readings("Ann\tLee\nBob\tO'Neil")[0] == BOTH
    assert readings("Ann Lee\tJo Lee\nBob O'Neil\tAl Ray")[:2] == [BOTH, ["Jo Lee", "Al Ray"]]


def test_what_is_left_out_or_shortened_is_said():
    whole = "Maria del Carmen Fernandez Villanueva"
    [reading] = read_register(f"Class 4\nName\n{whole}\n12345")["readings"]
    assert reading == {
        "names": [{"name": "Maria Villanueva", "shortened_from": whole}],
        "left_out": ["Class 4", "Name", "12345"],
    }


@pytest.mark.parametrize("text", ["", " \n\t\n", "1\n2\n3", "Name", "Ann\n" * 601])
def test_no_list_is_refused(text):
    with pytest.raises(BadInput):
        read_register(text)


def register(rng, people):
    """As some spreadsheet would give it, and whether it has a header."""
    columns = rng.choice(
        [
            {"Name": "{0} {1}"},
            {"Student Name": "{1}, {0}"},
            {"First name": "{0}", "Last name": "{1}"},
            {"SURNAME": "{1}", "Forename": "{0}"},
        ]
    )
    others = {"No.": "{2}", "Form": "7B", "Born": "0{3}/03/2015", "E-mail": "p{2}@example.org"}
    columns = [*columns.items(), *rng.sample(list(others.items()), rng.randint(0, 4))]
    rng.shuffle(columns)
    rows = [
        [form.format(*person, at, at % 9 + 1) for _, form in columns]
        for at, person in enumerate(people, start=1)
    ]
    for _ in range(rng.randint(0, 2)):
        rows.insert(rng.randrange(len(rows)), rng.choice([[], [""] * len(columns)]))
    if has_header := rng.random() < 0.7:
        rows.insert(0, [heading for heading, _ in columns])
    if rng.random() < 0.4:
        rows.insert(0, ["Class 7B register", *[""] * rng.choice([0, len(columns) - 1])])
    text = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = rng.choice(["\n", "\r\n", "\r"])
    csv.writer(
        text, delimiter=rng.choice(",;\t"), quoting=quoting, lineterminator=ending
    ).writerows(rows)
    return text.getvalue(), has_header


def test_any_register_gives_its_names_and_with_a_header_asks_nothing():
    rng = random.Random(1)
    for _ in range(300):
        people = [(rng.choice(GIVEN), rng.choice(FAMILY)) for _ in range(rng.randint(3, 30))]
        text, has_header = register(rng, people)
        names, found = [" ".join(person) for person in people], readings(text)
        assert found == [names] if has_header else names in found, text


def test_any_text_gives_names_that_can_be_stored_or_a_refusal():
    rng = random.Random(2)
    pieces = [
        *",;\t\n\r\"' |:.-#@1\x00\x07\u202e\ud800",
        "Name",
        "Surname",
        "Ann",
        "李",
        "  ",
        "W" * 30,
    ]
    read = 0
    for _ in range(1500):
        try:
            found = readings("".join(rng.choices(pieces, k=rng.randint(1, 25))))
        except BadInput:
            continue
        read += 1
        assert all(clean_name(name) == name for names in found for name in names)
    assert read > 500
