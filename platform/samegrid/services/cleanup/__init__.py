"""Deletes what nobody will come back for. docs/backups.md states the rules."""
