"""The pictures that links show in a chat, and that players post."""
