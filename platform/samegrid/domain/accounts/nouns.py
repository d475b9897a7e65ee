"""Every noun that holds something about a player, in the order in which they follow one.

It runs upwards, since each builds on what those below it have done, with two exceptions. `play`
leads: it takes the attempts' locks, and asks who saw a chart first before `charts` unites that.
`players` is last: clearing the unique `user` makes PostgreSQL hold up every commit that refers to
the player, and until then the others can tell an account from a guest.
"""

from samegrid.domain.accounts import following as accounts
from samegrid.domain.blocks import following as blocks
from samegrid.domain.challenges import following as challenges
from samegrid.domain.charts import following as charts
from samegrid.domain.clubs import following as clubs
from samegrid.domain.disputes import following as disputes
from samegrid.domain.friends import following as friends
from samegrid.domain.inbox import following as inbox
from samegrid.domain.leaderboards import following as leaderboards
from samegrid.domain.matching import following as matching
from samegrid.domain.play import following as play
from samegrid.domain.players import following as players
from samegrid.domain.push import following as push
from samegrid.domain.races import following as races
from samegrid.domain.ratings import following as ratings
from samegrid.domain.repeats import following as repeats
from samegrid.domain.rushes import following as rushes
from samegrid.domain.seasons import following as seasons
from samegrid.domain.tournaments import following as tournaments

NOUNS = (
    play.FOLLOWING,
    charts.FOLLOWING,
    races.FOLLOWING,
    ratings.FOLLOWING,
    challenges.FOLLOWING,
    clubs.FOLLOWING,
    blocks.FOLLOWING,
    friends.FOLLOWING,
    tournaments.FOLLOWING,
    repeats.FOLLOWING,
    seasons.FOLLOWING,
    rushes.FOLLOWING,
    inbox.FOLLOWING,
    push.FOLLOWING,
    disputes.FOLLOWING,
    leaderboards.FOLLOWING,
    matching.FOLLOWING,
    accounts.FOLLOWING,
    players.FOLLOWING,
)
