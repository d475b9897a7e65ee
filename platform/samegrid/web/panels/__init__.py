"""The parts of pages that change live, as JSON that is ready to draw.

A page embeds its panel, and its script reads it again from `web/api/panels.py`.
"""
