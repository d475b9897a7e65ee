from samegrid.domain.accounts.actions.deleting import delete_player
from samegrid.domain.clubs.announcements import pupil_dismissed
from samegrid.domain.players.queries import pupils


@pupil_dismissed.listener("delete a dismissed pupil")
def delete_pupil(player_id: str) -> None:
    if pupil := pupils().filter(id=player_id).first():
        delete_player(pupil)
