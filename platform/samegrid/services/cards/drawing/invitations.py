"""Cards with no verified result: a shared puzzle, a claimed score, a race to join."""

from samegrid.base.saying import say
from samegrid.printing.lettering.lines import is_right_to_left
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
    two_lines,
)

_TILE_GAP = 14


def puzzle_layout(press: Press, card: PuzzleCard) -> str:
    return (
        frame(card.heading, say("Can you solve it?"))
        + badge(say("Shared puzzle"))
        + name_line(press, card.sender, LEFT, 262, size=72, room=RIGHT - LEFT, emblem=card.emblem)
        + two_lines(say("I have a puzzle for you."), LEFT - 3, 366, 92, ACCENT)
        + text(say("The clock waits until you press Start."), LEFT, 574, 28, MUTED)
    )


def claim_layout(card: ClaimCard) -> str:
    return (
        frame(card.heading, say("Can you beat it?"))
        + badge(say("Not checked"))
        + text(say("The score to beat"), LEFT, 230, 58, bold=True)
        + text(card.score, LEFT - 6, 460, 250, ACCENT, bold=True)
        + text(say("The sender gave this score. It has not been checked."), LEFT, 574, 28, MUTED)
    )


def code_tiles(code: str) -> str:
    """It is read from left to right, even once the card is mirrored."""
    pitch = (RIGHT - LEFT + _TILE_GAP) / len(code)
    width = pitch - _TILE_GAP
    return "".join(
        box(LEFT + index * pitch, 384, width, 124, WASH, 12)
        + text(char, LEFT + index * pitch + width / 2, 474, 80, ACCENT, bold=True, anchor="middle")
        for index, char in enumerate(code[::-1] if is_right_to_left() else code)
    )


def invitation_layout(press: Press, card: InvitationCard) -> str:
    return (
        frame(card.heading, say("Are you in?"))
        + badge(say("Live race"))
        + name_line(press, card.host, LEFT, 206, size=72, room=RIGHT - LEFT, emblem=card.emblem)
        + text(say("Come and race me."), LEFT, 280, 58, ACCENT, bold=True)
        + label(say("Race code"), LEFT, 364)
        + code_tiles(card.code)
        + text(say("Everyone gets the same puzzle at the same moment."), LEFT, 574, 28, MUTED)
    )
