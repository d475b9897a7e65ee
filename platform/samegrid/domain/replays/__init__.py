"""Other people's attempts: in full as replays, and as progress alone as ghosts."""
