from ninja import Query, Router
from pydantic import BaseModel, Field

from samegrid.domain.profiles.serializers import ProfileJson, profile_json
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import answers

router = Router(tags=["players"])


class Page(BaseModel):
    page: int = Field(1, ge=1, le=10**9)


@router.get("players/{player_id}", response=answers(ProfileJson))
def read_profile(request: PlayerRequest, player_id: str, asked: Query[Page]) -> ProfileJson:
    """With 100 first finishes a page, newest first. A stranger gets only name and ratings."""
    return profile_json(player_id, request.auth.id, asked.page)
