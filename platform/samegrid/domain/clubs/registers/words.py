"""The words that head a register's columns, and those that mark a line as no name."""

import re
import unicodedata
from typing import Literal

Heading = Literal["given", "family", "name"]


def fold(text: str) -> str:
    """Its letters alone, without case or accents."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text).casefold()))


def _folded(words: str) -> set[str]:
    return set(map(fold, words.split()))


_GIVEN = _folded(
    "first firstname firstnames forename forenames givenname givennames christianname fname "
    "vorname rufname prénom prénoms voornaam förnamn fornavn etunimi imię jméno имя ім'я όνομα ad "
    "adı 名 名字 الاسمالأول שםפרטי"
)
_FAMILY = _folded(
    "last lastname surname familyname lname nachname familienname nomdefamille apellido apellidos "
    "cognome sobrenome apelido achternaam efternamn etternavn efternavn sukunimi nazwisko příjmení "
    "фамилия прізвище επώνυμο soyad soyadı 姓 姓氏 성 اسمالعائلة اللقب שםמשפחה"
)
_NAME = _folded(
    "name names fullname displayname pupil pupils student students child children learner "
    "learners nom noms nomcomplet élève élèves nombre nombres nombrecompleto alumno alumnos "
    "alumna nome aluno alunno naam leerling namn navn elev nimi schüler schülerin uczeń фио "
    "ученик ονοματεπώνυμο 氏名 名前 姓名 学生 이름 성명 الاسم اسمالطالب שם नाम"
)
_WHOSE = re.compile("^(?:pupils?|students?|childs?|learners?|legal|preferred)(?=.)")
_LINKS = ("", "and", "und", "et", "y", "e", "en", "i", "и")
_BOTH = {
    one + link + other
    for given in _GIVEN | _NAME
    for family in _FAMILY | _NAME
    for link in _LINKS
    for one, other in ((given, family), (family, given))
}
_OTHER_HEADINGS = _folded("no nr id class form group gender sex dob email age notes year klasse")
_TITLE_WORDS = _folded(
    "class register roster list year grade form school term teacher total page printed exported "
    "report attendance pupils students klasse klassenliste classe liste clase lista curso turma "
    "класс список"
)


def heading_of(cell: str) -> Heading | None:
    """A bare "Name" may turn out to be half of one: that depends on the column beside it."""
    if any(map(str.isdigit, cell)):  # Some teachers call their class Pupil 1, Pupil 2.
        return None
    whole = fold(cell)
    for word in (whole, _WHOSE.sub("", whole), fold(cell.partition("(")[0])):
        if word in _GIVEN:
            return "given"
        if word in _FAMILY:
            return "family"
        if word in _NAME or word in _BOTH:
            return "name"
    return None


def is_other_heading(cell: str) -> bool:
    return fold(cell) in _OTHER_HEADINGS


def has_title_word(cell: str) -> bool:
    """Page and Form are surnames too, so such a word only counts beside a number or a colon, or
    beside another."""
    found = len(set(map(fold, cell.split())) & _TITLE_WORDS)
    return found > 1 or (found == 1 and re.search(r"[\d:]", cell) is not None)
