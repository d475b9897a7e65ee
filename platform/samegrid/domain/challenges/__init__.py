"""A link that asks a friend to beat a result."""
