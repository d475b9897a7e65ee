from typing import Literal

from typing_extensions import TypedDict


class FeedJson(TypedDict):
    """A topic of the socket, whose news may change the panel."""

    topic: Literal["challenge", "club", "leaderboard"]
    key: str
