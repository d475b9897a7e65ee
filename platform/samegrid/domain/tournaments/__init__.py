"""Lists of secret charts that up to a thousand players play: in rounds, or as a Rush."""
