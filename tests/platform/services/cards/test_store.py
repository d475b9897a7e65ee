import os
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from samegrid.base.errors import Unavailable
from samegrid.services.cards import pictures, store
from samegrid.services.cards.content import ClaimCard, Heading
from samegrid.services.cards.drawing.job import draw
from samegrid.services.cards.pictures import picture_of
from tests.platform.services.cards.pixels import picture

CARD = ClaimCard(Heading("futoshiki", "5×5"), 978)


def test_simultaneous_fetches_share_one_drawing(monkeypatch):
    drawings, together = [], Barrier(8)

    def counted(card, language):
        drawings.append(card)
        return draw(card, language)

    def fetch(_):
        together.wait()
        return picture_of(CARD)

    monkeypatch.setattr(pictures, "draw", counted)
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(fetch, range(8)))) == 1
    assert drawings == [CARD]


def test_a_failed_drawing_is_tried_again(monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(pictures, "draw", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            picture_of(CARD)
    picture(picture_of(CARD))


def test_a_full_queue_refuses_new_cards_but_not_stored_ones(monkeypatch):
    png = picture_of(CARD)
    monkeypatch.setattr(pictures, "LONGEST_QUEUE", 0)
    assert picture_of(CARD) == png
    with pytest.raises(Unavailable):
        picture_of(ClaimCard(CARD.heading, 1))


@pytest.mark.parametrize("data_folder", [".", "cards/data"])
def test_a_card_is_served_when_it_cannot_be_kept(cache_folder, monkeypatch, caplog, data_folder):
    cache_folder.write_text("a file in the folder's way")
    monkeypatch.setenv("SAMEGRID_DATA_DIR", str(cache_folder.parent / data_folder))
    picture(picture_of(CARD))
    assert "Cannot keep a card" in caplog.text


def test_half_a_file_is_drawn_again(cache_folder):
    png = picture_of(CARD)
    (path,) = cache_folder.iterdir()
    path.write_bytes(png[:100])
    assert picture_of(CARD) == path.read_bytes() == png


def test_a_full_store_drops_the_longest_unused(cache_folder, monkeypatch):
    png = draw(CARD)
    monkeypatch.setattr(store, "CAPACITY", 10)
    for number in range(10):
        store.keep(str(number), png)
        os.utime(cache_folder / f"{number}.png", (number, number))
    store.read("0")
    store.keep("10", png)
    assert {int(path.stem) for path in cache_folder.iterdir()} == set(range(11)) - {1, 2}
