"""Starts and stops the server. Only this floor touches Daphne, Twisted or Autobahn."""
