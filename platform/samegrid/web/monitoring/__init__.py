"""What a supervisor or a scraper asks of a server."""
