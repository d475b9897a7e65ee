"""Turns a card into pixels. A lane's process imports this package, so it loads no Django."""
