"""Where live news of a race is published."""


def race_topic(code: str) -> str:
    return f"race.{code}"
