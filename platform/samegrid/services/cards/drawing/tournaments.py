"""A tournament to join, or its leaders once it is over."""

from samegrid.base.saying import Counted, say
from samegrid.services.cards.content import PointsLine, TournamentCard
from samegrid.services.cards.drawing.frame import badge, bare_frame, panel_text
from samegrid.services.cards.drawing.invitations import code_tiles
from samegrid.services.cards.drawing.leaders import leader_lines, podium
from samegrid.services.cards.drawing.names import name_line
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.shapes import (
    ACCENT,
    LEFT,
    MUTED,
    PAPER,
    RIGHT,
    WASH,
    label,
    text,
)


def tournament_layout(press: Press, card: TournamentCard) -> str:
    return (
        (_invitation(card) if card.lines is None else _table(press, card, card.lines))
        + name_line(press, card.name, LEFT, 178, size=56, room=RIGHT - LEFT)
        + podium()
        + panel_text(card.caption, 424, 56, PAPER, bold=True)
    )


def _invitation(card: TournamentCard) -> str:
    return (
        bare_frame(say("Are you in?"))
        + badge(say("Tournament"))
        + text(say("Come and play."), LEFT, 264, 58, ACCENT, bold=True)
        + label(say("Tournament code"), LEFT, 364)
        + code_tiles(card.code)
        + text(say("Everyone gets the same puzzles."), LEFT, 574, 28, MUTED)
    )


def _table(press: Press, card: TournamentCard, lines: tuple[PointsLine, ...]) -> str:
    def figure(points: int) -> str:
        if card.is_rush:
            return say(Counted("{count} solved", "{count} solved", points))
        return say(Counted("{count} point", "{count} points", points))

    return (
        bare_frame(say("Run your own"))
        + badge(say("Final results"))
        + (
            leader_lines(press, lines, figure)
            or text(say("Nobody solved a puzzle."), LEFT, 260, 36, MUTED)
        )
        + panel_text(say(Counted("{count} player", "{count} players", card.players)), 470, 30, WASH)
    )
