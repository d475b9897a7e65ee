"""The languages that the site speaks, and how a text is worded in one."""
