"""What the engines of Futoshiki and Sign In share."""
