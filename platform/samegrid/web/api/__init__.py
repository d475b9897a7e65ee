"""The routes under /api/v1/, a module for each noun."""

from ninja import Schema

# Each route's answers get their validators when they are first given. All would take a second.
Schema.model_config["defer_build"] = True
