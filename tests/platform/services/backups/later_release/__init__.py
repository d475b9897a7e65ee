"""An app that stands for a later release: it has new tables, and rewrites old rows."""
