"""Where an operator reviews held results."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from samegrid.domain.play.actions.records import release
from samegrid.domain.play.models import Attempt, HeldResult
from samegrid.web.admin.site import ActionsOnlyAdmin


@admin.register(HeldResult)
class HeldResultAdmin(ActionsOnlyAdmin[HeldResult]):
    list_display = ("id", "name", "game", "size", "time_ms", "score", "seq")
    fields = (*list_display, "pace")
    list_select_related = ("player", "chart")
    ordering = ("-started_at",)
    search_fields = ("player__name", "player__id", "id")
    actions = ("release_results",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[HeldResult]:
        return super().get_queryset(request).filter(held=True)

    def has_change_permission(self, request: HttpRequest, obj: HeldResult | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def name(self, attempt: Attempt) -> str:
        return attempt.player.name

    def game(self, attempt: Attempt) -> str:
        return attempt.chart.rules.title

    def size(self, attempt: Attempt) -> int:
        return attempt.chart.size

    @admin.display(description="Moves arrived at (ms)")
    def pace(self, attempt: Attempt) -> str:
        return ", ".join(map(str, attempt.moves.order_by("seq").values_list("at_ms", flat=True)))

    @admin.action(description="Release the selected results", permissions=["change"])
    def release_results(self, request: HttpRequest, held: QuerySet[HeldResult]) -> None:
        attempts = list(held)
        for attempt in attempts:
            release(attempt)
            self.log_change(request, attempt, "Released.")
        self.message_user(request, f"Released: {len(attempts)}.")
