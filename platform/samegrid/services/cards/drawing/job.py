"""The work that the site hands to the drawing lane."""

from samegrid.base.languages.choosing import language_named, speaking
from samegrid.services.cards import content
from samegrid.services.cards.drawing.dailies import day_layout, week_layout
from samegrid.services.cards.drawing.invitations import (
    claim_layout,
    invitation_layout,
    puzzle_layout,
)
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.results import reply_layout, result_layout
from samegrid.services.cards.drawing.shapes import HEIGHT, WIDTH, upright
from samegrid.services.cards.drawing.standings import standings_layout
from samegrid.services.cards.drawing.tournaments import tournament_layout


def draw(card: content.Card, language: str = "en", *, system_fonts: bool = True) -> bytes:
    press = Press(system_fonts=system_fonts)
    with speaking(language_named(language)):
        return press.print(upright(_layout(press, card), 0, WIDTH), WIDTH, HEIGHT)


def _layout(press: Press, card: content.Card) -> str:
    match card:
        case content.ResultCard():
            return result_layout(press, card)
        case content.ReplyCard():
            return reply_layout(press, card)
        case content.PuzzleCard():
            return puzzle_layout(press, card)
        case content.ClaimCard():
            return claim_layout(card)
        case content.InvitationCard():
            return invitation_layout(press, card)
        case content.StandingsCard():
            return standings_layout(press, card)
        case content.DayCard():
            return day_layout(press, card)
        case content.WeekCard():
            return week_layout(press, card)
        case content.TournamentCard():
            return tournament_layout(press, card)
