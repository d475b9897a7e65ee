from samegrid.domain.races.announcements import race_finished
from samegrid.services.cards.orders import order_card


@race_finished.listener("order a race's card")
def order_race_card(code: str) -> None:
    order_card("race", code)
