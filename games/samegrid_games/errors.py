"""What the rules can refuse. Every message is written for the person who sent the input."""


class PuzzleError(ValueError):
    """The input does not describe a puzzle."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line
        """In a drawn board or a saved file, the faulty line, counted from 0."""


class MalformedMove(ValueError):
    """The input does not have the shape of one of this game's moves."""


class IllegalMove(ValueError):
    """A well-formed move that the rules forbid on this board."""
