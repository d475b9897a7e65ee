from typing import TypeVar

import django_stubs_ext
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

django_stubs_ext.monkeypatch()  # So that ModelAdmin can take a type argument.

M = TypeVar("M", bound=Model)


class ActionsOnlyAdmin(admin.ModelAdmin[M]):
    """Rows are made and removed by the site's own actions, which keep its invariants."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False
