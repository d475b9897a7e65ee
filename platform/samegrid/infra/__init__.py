"""Settings, workers, events, database helpers and monitoring. It knows of no noun."""
