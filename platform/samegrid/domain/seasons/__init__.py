"""A club's tournaments taken together: their results, and seasons that add them up."""
