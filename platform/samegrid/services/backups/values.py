"""A column's values, between a database and JSON."""

from base64 import b64encode
from collections.abc import Callable
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.duration import duration_iso_string

_READY: dict[type, type] = {
    models.CharField: str,
    models.BigIntegerField: int,
    models.PositiveIntegerField: int,
    models.PositiveBigIntegerField: int,
}
"""The commonest values need no converting, which is slow."""


def as_text(value: object) -> str:
    """For what JSON has no type for: the text that the value's field reads back without loss."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case Decimal() | UUID():
            return str(value)
        case bytes() | memoryview():
            return b64encode(value).decode()
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")


def loader_for(
    field: "models.Field[Any, Any]", database: BaseDatabaseWrapper
) -> Callable[[Any], Any]:
    """Turns a value in the file into one for the database's driver."""
    if isinstance(field, models.JSONField) and not field.null:
        return lambda value: field.get_db_prep_value(value, database)  # None is JSON's null here.
    ready = _READY.get(type(getattr(field, "target_field", field)))

    def load(value: Any) -> Any:
        if type(value) is ready:
            return value
        return field.get_db_prep_save(field.to_python(value), database)

    return load
