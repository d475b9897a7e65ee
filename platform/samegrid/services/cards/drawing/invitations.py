"""Cards with no verified result: a shared puzzle, a claimed score, a race to join."""

from samegrid.services.cards.content import ClaimCard, InvitationCard, PuzzleCard
from samegrid.services.cards.drawing.frame import badge, frame
from samegrid.services.cards.drawing.names import name_line
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.shapes import (
    ACCENT,
    LEFT,
    MUTED,
    RIGHT,
    WASH,
    box,
    label,
    text,
)

_TILE_GAP = 14


def puzzle_layout(press: Press, card: PuzzleCard) -> str:
    return (
        frame(press, card.heading, "Can you solve it?")
        + badge("Shared puzzle")
        + name_line(press, card.sender, LEFT, 262, size=72, room=RIGHT - LEFT, emblem=card.emblem)
        + text("has a puzzle", LEFT - 3, 366, 92, ACCENT, bold=True)
        + text("for you.", LEFT - 3, 462, 92, ACCENT, bold=True)
        + text("The clock waits until you press Start.", LEFT, 574, 28, MUTED)
    )


def claim_layout(press: Press, card: ClaimCard) -> str:
    return (
        frame(press, card.heading, "Can you beat it?")
        + badge("Claimed")
        + text("The score to beat", LEFT, 230, 58, bold=True)
        + text(card.score, LEFT - 6, 460, 250, ACCENT, bold=True)
        + text("Claimed by the sender, not verified.", LEFT, 574, 28, MUTED)
    )


def code_tiles(code: str) -> str:
    pitch = (RIGHT - LEFT + _TILE_GAP) / len(code)
    width = pitch - _TILE_GAP
    return "".join(
        box(LEFT + index * pitch, 384, width, 124, WASH, 12)
        + text(char, LEFT + index * pitch + width / 2, 474, 80, ACCENT, bold=True, anchor="middle")
        for index, char in enumerate(code)
    )


def invitation_layout(press: Press, card: InvitationCard) -> str:
    return (
        frame(press, card.heading, "Are you in?")
        + badge("Live race")
        + name_line(press, card.host, LEFT, 206, size=72, room=RIGHT - LEFT, emblem=card.emblem)
        + text("invites you to race.", LEFT, 280, 58, ACCENT, bold=True)
        + label("Race code", LEFT, 364)
        + code_tiles(card.code)
        + text("Everyone gets the same puzzle at the same moment.", LEFT, 574, 28, MUTED)
    )
