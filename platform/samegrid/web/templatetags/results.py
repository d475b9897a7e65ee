"""Results, written as the scripts write them."""

from django import template

from samegrid.base.difficulties import written_grade
from samegrid.base.durations import written_time

register = template.Library()
register.filter("grade", written_grade)
register.filter("recorded_time", written_time)
