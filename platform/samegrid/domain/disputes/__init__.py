"""Second looks at results: a player's request, a report, and who may rule on them."""
