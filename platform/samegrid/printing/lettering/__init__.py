"""Text in any script, as cards and booklets set it."""
