"""A tournament to join, or its leaders once it is over."""

from samegrid.services.cards.content import PointsLine, TournamentCard
from samegrid.services.cards.drawing.frame import PANEL_LEFT, badge, bare_frame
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
from samegrid_solvers.english import counted


def tournament_layout(press: Press, card: TournamentCard) -> str:
    return (
        (_invitation(card) if card.lines is None else _table(press, card, card.lines))
        + name_line(press, card.name, LEFT, 178, size=56, room=RIGHT - LEFT)
        + podium()
        + text(card.caption, PANEL_LEFT, 424, 56, PAPER, bold=True)
    )


def _invitation(card: TournamentCard) -> str:
    return (
        bare_frame("Are you in?")
        + badge("Tournament")
        + text("Come and play.", LEFT, 264, 58, ACCENT, bold=True)
        + label("Tournament code", LEFT, 364)
        + code_tiles(card.code)
        + text("Everyone gets the same puzzles.", LEFT, 574, 28, MUTED)
    )


def _table(press: Press, card: TournamentCard, lines: tuple[PointsLine, ...]) -> str:
    def figure(points: int) -> str:
        return f"{points} solved" if card.is_rush else counted(points, "point")

    return (
        bare_frame("Hold your own")
        + badge("Final table")
        + (
            leader_lines(press, lines, figure)
            or text("Nobody solved a puzzle.", LEFT, 260, 36, MUTED)
        )
        + text(counted(card.players, "player"), PANEL_LEFT, 470, 30, WASH)
    )
