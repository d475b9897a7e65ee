from django.urls import path

from samegrid.pages import home, play, race

urlpatterns = [
    path("", home.home),
    path("play/<name>", play.play),
    path("r", race.find_race),
    path("r/<code>", race.race),
]
