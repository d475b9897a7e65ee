"""Sends the pushes that `domain/push` owes."""
