"""What has happened for a player, and what waits for them."""
