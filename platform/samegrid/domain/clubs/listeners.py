from django.db.models.signals import post_delete, post_save

from samegrid.domain.clubs.contests import open_set_charts
from samegrid.domain.clubs.models import Club, Membership, Ruling, SetChart
from samegrid.domain.clubs.topics import publish_club_of
from samegrid.domain.play.contests import register_contests

register_contests(open_set_charts)

for _model in (Club, Membership, Ruling, SetChart):
    post_save.connect(publish_club_of, _model)
    post_delete.connect(publish_club_of, _model)
