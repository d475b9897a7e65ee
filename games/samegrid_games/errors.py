"""What the rules can refuse. Every message is written for the person who sent the input."""

from samegrid_games.texts import Text, Verbatim


class PuzzleError(ValueError):
    """The input does not describe a puzzle."""

    def __init__(self, message: Text | str, line: int = 0) -> None:
        """A string is for a fault that only a program can cause."""
        super().__init__(message)
        self.text = message if isinstance(message, Text) else Verbatim(message)
        self.line = line
        """In a drawn board or a saved file, the faulty line, counted from 0."""


class MalformedMove(ValueError):
    """The input does not have the shape of one of this game's moves."""


class IllegalMove(ValueError):
    """A well-formed move that the rules forbid on this board. Its argument is a Text."""
