"""Cards in other languages than English."""

import pytest

from samegrid.services.cards.content import InvitationCard, PuzzleCard, ReplyCard
from samegrid.services.cards.drawing.job import draw
from tests.platform.services.cards.pixels import changed_area, fetched, picture
from tests.platform.services.cards.test_drawing import ADA, HEADING, is_within
from tests.support.translated import translate

__all__ = ["translate"]

INVITATION = InvitationCard(HEADING, "Ada", "BCDFGH")
PANEL_BLUE = (0x1E, 0x4E, 0xA6)


def drawn(card, language="en"):
    return picture(draw(card, language, system_fonts=False))


def test_only_the_address_chooses_a_cards_language(ada, chat_app, translate):
    translate("de", {"Live race": "Live-Rennen"})
    address = f"/r/{ada.post('races', game='futoshiki', size=4)['code']}/card.png"
    english, german = chat_app.get(address), chat_app.get(f"{address}?lang=de")
    assert changed_area(fetched(english), fetched(german))
    assert english["ETag"] != german["ETag"]
    assert chat_app.get(address, headers={"Accept-Language": "de"}).content == english.content
    assert chat_app.get(f"{address}?lang=xx").content == english.content

    translate("de", {"Live race": "Wettlauf"})
    assert chat_app.get(f"{address}?lang=de").content != german.content


def test_japanese_needs_no_font_of_the_systems(translate):
    def with_badge(words):
        translate("ja", {"Live race": words})
        return drawn(INVITATION, "ja")

    assert is_within(changed_area(with_badge("対戦"), with_badge("競争")), 700, 46, 812, 90)


@pytest.mark.parametrize(
    ("pattern", "area"),
    [
        ("Can you solve it?", (890, 540, 1172, 590)),
        ("The clock waits until you press Start.", (50, 540, 816, 590)),
        ("I have a puzzle for you.", (50, 280, 816, 500)),
        ("Shared puzzle", (330, 46, 813, 91)),
    ],
)
@pytest.mark.parametrize(
    "words", ["Donaudampfschiff fahren " * 4, "とても長い日本語の文です。" * 4]
)
def test_long_words_keep_to_their_room(translate, pattern, area, words):
    card = PuzzleCard(HEADING, "Ada")
    translate("de", {pattern: words})
    assert is_within(changed_area(drawn(card), drawn(card, "de")), *area)


def test_an_arabic_card_is_mirrored_but_its_code_and_its_plot_are_not(translate):
    translate("ar", {})
    for card, top, bottom in ((INVITATION, 384, 508), (ReplyCard(HEADING, ADA, ADA), 380, 545)):
        english, arabic = drawn(card), drawn(card, "ar")
        assert english.getpixel((1190, 10)) == arabic.getpixel((10, 10)) == PANEL_BLUE
        here, there = english.crop((56, top, 812, bottom)), arabic.crop((388, top, 1144, bottom))
        pairs = zip(here.tobytes(), there.tobytes(), strict=True)
        assert sum(abs(one - other) > 96 for one, other in pairs) < 50
