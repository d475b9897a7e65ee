"""The `samegrid` command."""
