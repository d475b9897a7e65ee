"""Where live news of a game's ratings is published."""


def ratings_topic(game: str) -> str:
    return f"ratings.{game}"
