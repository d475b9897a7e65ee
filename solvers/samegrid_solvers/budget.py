"""Work is counted in steps and never timed, so every machine gives up at the same point."""


class Refused(Exception):
    """A seed or a puzzle yields no chart. The message says why."""


class Budget:
    """The steps that a generator may spend on one seed."""

    def __init__(self, steps: int) -> None:
        self.limit = steps
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise Refused(f"the generator used up its {self.limit:,} steps")
