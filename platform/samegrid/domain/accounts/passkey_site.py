from dataclasses import dataclass


@dataclass(frozen=True)
class Site:
    """Where the browser is. A passkey belongs to the host, and signs the whole origin."""

    host: str
    origin: str
