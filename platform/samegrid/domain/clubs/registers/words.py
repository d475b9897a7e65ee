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
    "adı 名 名字 الاسمالأول שםפרטי الاسمالشخصي nombredepila 下の名前"
)
_FAMILY = _folded(
    "last lastname surname familyname lname nachname familienname nomdefamille apellido apellidos "
    "cognome sobrenome apelido achternaam efternamn etternavn efternavn sukunimi nazwisko příjmení "
    "фамилия прізвище επώνυμο soyad soyadı 姓 姓氏 성 اسمالعائلة اللقب שםמשפחה "
    "primerapellido zuname 氏 苗字 الاسمالأخير الاسمالعائلي العائلة النسب"
)
_NAME = _folded(
    "name names fullname displayname pupil pupils student students child children learner "
    "learners nom noms nomcomplet élève élèves nombre nombres nombrecompleto alumno alumnos "
    "alumna nome aluno alunno naam leerling namn navn elev nimi schüler schülerin uczeń фио "
    "ученик ονοματεπώνυμο 氏名 名前 姓名 学生 이름 성명 الاسم اسمالطالب שם नाम "
    "alumnas alumno/a alumnado estudiante estudiantes enfant enfants étudiant namen kind kinder "
    "schülername schülerinnen vollständigername お名前 生徒 児童 اسم الأسماء الاسمالكامل "
    "الاسمالثلاثي الاسمالرباعي الطالب الطالبة الطلاب التلميذ التلميذة التلاميذ"
)
_WHOSE = re.compile(
    "^(?:pupils?|students?|childs?|learners?|legal|preferred|生徒の?|児童の?|学生の?)(?=.)"
    "|(?<=.)(?:del?(?:alumno|alumnoa|estudiante)|delaalumna|del(?:eleve|enfant)"
    "|des(?:schulers|kindes)|الطالبة?|التلميذة?)$"
)
_LINKS = ("", "and", "und", "et", "y", "e", "en", "i", "и", "و")
_HALVES = ((_GIVEN | _NAME, _FAMILY | _NAME), (_FAMILY | _NAME, _GIVEN | _NAME))
_LONGEST_HALF = max(map(len, _GIVEN | _FAMILY | _NAME))
_OTHER_HEADINGS = _folded(
    "no nr id class form group gender sex dob email age notes year número clase curso grupo sexo "
    "edad correo notas numéro classe groupe sexe courriel nummer klasse gruppe geschlecht alter "
    "geburtsdatum 番号 出席番号 学年 組 クラス 性別 年齢 ふりがな フリガナ 備考 م الرقم الصف الفصل "
    "الشعبة الجنس العمر ملاحظات"
)
_TOTALS = _folded("total gesamt summe 合計 計 المجموع الإجمالي")
_TITLE_WORDS = _folded(
    "class register roster list year grade form school term teacher total page printed exported "
    "report attendance pupils students klasse klassenliste classe liste clase lista curso turma "
    "класс список grupo colegio profesor profesora página école professeur schule lehrer "
    "lehrerin seite gesamt 名簿 担任 合計 قائمة الصف الفصل مدرسة المعلم المعلمة صفحة المجموع"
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
        if word in _NAME or _says_both(word):
            return "name"
    return None


def headings_of(row: list[str]) -> list[Heading | None]:
    """名字 is the given name in Chinese, but the family name beside Japanese 名前 or 名."""
    is_japanese = not {"名前", "名", "下の名前"}.isdisjoint(map(fold, row))
    return ["family" if is_japanese and fold(cell) == "名字" else heading_of(cell) for cell in row]


def _says_both(word: str) -> bool:
    """As "Surname and first name" does."""
    return any(
        word[at:].removeprefix(link) in seconds
        for firsts, seconds in _HALVES
        for at in range(1, min(len(word), _LONGEST_HALF + 1))
        if word[:at] in firsts
        for link in _LINKS
    )


def is_total(cell: str) -> bool:
    return fold(cell) in _TOTALS


def is_other_heading(cell: str) -> bool:
    return fold(cell) in _OTHER_HEADINGS


def has_title_word(cell: str) -> bool:
    """Page and Form are surnames too, so such a word only counts beside a number or a colon, or
    beside another."""
    found = len(set(map(fold, cell.split())) & _TITLE_WORDS)
    return found > 1 or (found == 1 and re.search(r"[\d:]", cell) is not None)
