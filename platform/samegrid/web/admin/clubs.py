"""Where an operator hides a club's name, or gives the club a new owner."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from samegrid.domain.clubs import actions
from samegrid.domain.clubs.models import MAX_CLUB_NAME_LENGTH, Club
from samegrid.domain.players.models import Player
from samegrid.web.admin.players import checked_name
from samegrid.web.admin.site import ActionsOnlyAdmin


class ClubForm(forms.ModelForm[Club]):
    class Meta:
        help_texts = {"owner": "A player's id. They join the club, and the old owner stays in it."}

    def clean_name(self) -> str:
        return checked_name(self.cleaned_data["name"], MAX_CLUB_NAME_LENGTH)

    def clean_owner(self) -> Player:
        owner: Player = self.cleaned_data["owner"]
        if owner.retired:
            raise forms.ValidationError("That player has been deleted, or merged into an account.")
        if owner.is_pupil:
            raise forms.ValidationError("A pupil cannot own a club.")
        return owner


@admin.register(Club)
class ClubAdmin(ActionsOnlyAdmin[Club]):
    form = ClubForm
    fields = ("name", "name_hidden", "owner", "members")
    readonly_fields = ("members",)
    raw_id_fields = ("owner",)
    list_display = ("name", "id", "owner", "name_hidden")
    list_select_related = ("owner",)
    list_filter = ("name_hidden",)
    ordering = ("-created_at",)
    search_fields = ("name", "id", "owner__name", "owner__id")
    actions = ("hide_names",)

    def members(self, club: Club) -> str:
        rows = club.memberships.values_list("player_id", "player__name")
        return format_html_join("", "<div><code>{}</code> <bdi>{}</bdi></div>", rows)

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        if "owner" in form.changed_data:
            actions.hand_over(obj, obj.owner)
        actions.moderate_name(obj, obj.name, hidden=obj.name_hidden)

    @admin.action(description="Hide the selected names", permissions=["change"])
    def hide_names(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        for club in clubs:
            actions.moderate_name(club, club.name, hidden=True)
            self.log_change(request, club, "Name hidden.")
