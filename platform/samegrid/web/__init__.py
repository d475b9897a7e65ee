"""The HTTP side as a whole: routing, errors, static files and health."""
