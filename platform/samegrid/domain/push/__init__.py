"""The browsers that have asked for word of an inbox, and the pushes that they are owed."""
