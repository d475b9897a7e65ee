"""A club's tournament that is held again every week."""
