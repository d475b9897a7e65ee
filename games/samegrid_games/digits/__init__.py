"""What Futoshiki and Sign In share: a Latin square, filled one digit at a time."""
