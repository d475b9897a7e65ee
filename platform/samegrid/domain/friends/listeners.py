from samegrid.domain.friends.presence import tell_friends_of
from samegrid.domain.players.announcements import player_renamed


@player_renamed.listener("show a name to friends")
def show_new_name(player_id: str) -> None:
    tell_friends_of([player_id])
