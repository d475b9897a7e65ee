"""Where an operator renames a player or hides an offensive name."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from samegrid.base.errors import BadInput
from samegrid.domain.players import actions
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import MAX_NAME_LENGTH, clean_name
from samegrid.web.admin.site import ActionsOnlyAdmin


def checked_name(typed: str, longest: int) -> str:
    try:
        return clean_name(typed, longest)
    except BadInput as refusal:
        raise forms.ValidationError(refusal.message) from None


class PlayerForm(forms.ModelForm[Player]):
    def clean_name(self) -> str:
        return checked_name(self.cleaned_data["name"], MAX_NAME_LENGTH)


@admin.register(Player)
class PlayerAdmin(ActionsOnlyAdmin[Player]):
    form = PlayerForm
    fields = ("name", "name_hidden")
    list_display = ("name", "id", "user", "name_hidden")
    list_select_related = ("user",)
    list_filter = ("name_hidden",)
    ordering = ("-created_at",)
    search_fields = ("name", "id", "user__username")
    actions = ("hide_names",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).filter(pacer=None)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        actions.moderate_name(obj, obj.name, hidden=obj.name_hidden)

    @admin.action(description="Hide the selected names", permissions=["change"])
    def hide_names(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            actions.moderate_name(player, player.name, hidden=True)
            self.log_change(request, player, "Name hidden.")
