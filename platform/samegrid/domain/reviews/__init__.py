"""What a finish says of how its puzzle was solved, and what to learn next."""
