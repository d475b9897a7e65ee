"""How much one caller may ask of the site over HTTP. docs/limits.md states the figures."""
