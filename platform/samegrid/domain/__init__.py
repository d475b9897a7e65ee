"""One package for each noun. pyproject.toml gives their order."""
