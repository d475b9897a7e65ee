from samegrid.domain.play.announcements import racer_judged
from samegrid.domain.races.actions.course import save_change
from samegrid.domain.races.announcements import race_finished
from samegrid.domain.races.models import Race
from samegrid.domain.ratings.actions import rate_race
from samegrid.domain.ratings.models import WaitingRace


@race_finished.listener("rate a race")
def rate_finished_race(code: str) -> None:
    if race := Race.objects.select_for_update(no_key=True).filter(code=code).first():
        _rate_or_wait(race)


@racer_judged.listener("rate a race that waited")
def rate_waiting_race(attempt_id: str) -> None:
    raced = Race.objects.filter(entries__attempt=attempt_id)
    race = raced.select_for_update(no_key=True, of=["self"]).first()
    if race and WaitingRace.objects.filter(race=race).delete()[0]:
        _rate_or_wait(race)


def _rate_or_wait(race: Race) -> None:
    if race.rated and race.entries.filter(attempt__pending=True).exists():
        WaitingRace.objects.create(race=race)
    elif rate_race(race):
        save_change(race)  # Its standings show the changes.
