"""Results, written as the scripts write them."""

from django import template

from samegrid.base.difficulties import written_grade
from samegrid.base.durations import written_clock, written_time
from samegrid.base.games import written_game, written_goal

register = template.Library()
register.filter("game_title", written_game)
register.filter("goal", written_goal)
register.filter("grade", written_grade)
register.filter("clock_time", written_clock)
register.filter("recorded_time", written_time)
