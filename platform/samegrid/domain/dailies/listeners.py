from samegrid.domain.dailies.contests import open_dailies
from samegrid.domain.play.contests import register_contests

register_contests(open_dailies)
