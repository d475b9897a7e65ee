"""Chain: cover a triangular lattice with rods, each one unit longer or shorter than the last."""
