from django.urls import path

from samegrid.pages import atlas, booklet, home, importing, play, race

urlpatterns = [
    path("", home.home),
    path("play/<name>", play.play),
    path("atlas/<name>", atlas.atlas),
    path("import", importing.import_page),
    path("booklet/<name>", booklet.booklet),
    path("r", race.find_race),
    path("r/<code>", race.race),
]
