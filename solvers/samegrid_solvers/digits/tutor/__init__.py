"""Turning the findings of deduction into hints that a newcomer can follow."""
