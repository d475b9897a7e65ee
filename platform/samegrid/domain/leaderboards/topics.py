"""Where live news of an atlas's totals is published."""


def atlas_topic(game: str) -> str:
    return f"atlas.{game}"
