"""Work done beside play. It knows nothing of requests."""
