"""Reads pupils' names from text that was pasted from a spreadsheet or a register. It is pure."""
