"""A whole site as one file, whichever database it came from. docs/backups.md has the format."""
