"""Compass: divide a grid into connected regions that match their compasses."""
