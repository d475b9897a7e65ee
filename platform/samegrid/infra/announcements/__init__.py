"""How a lower noun tells higher ones what has happened, without knowing who listens."""
