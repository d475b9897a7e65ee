"""The socket: moves in, and news of attempts and races out."""
