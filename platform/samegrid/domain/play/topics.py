"""Where live news of an attempt is published."""


def attempt_topic(attempt_id: str) -> str:
    return f"attempt.{attempt_id}"


def scoreboard_topic(scoreboard: str) -> str:
    return f"scoreboard.{scoreboard}"
