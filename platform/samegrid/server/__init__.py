"""Starts and stops the processes. Only this floor touches Daphne or Twisted."""
