"""Where an operator finds the results that are held or reported, and rules on them."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.html import format_html

from samegrid.domain.disputes.actions import rule_for_site
from samegrid.domain.disputes.queries import BY_ITS_PLAYER, unanswered
from samegrid.domain.play.models import Attempt, HeldResult
from samegrid.web.admin.site import ActionsOnlyAdmin


class _Shown(admin.SimpleListFilter):
    title, parameter_name = "standing", "show"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("waiting", "Waiting for a look"), ("all", "Every ranked result")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        default, *others = super().choices(changelist)
        yield from ({**default, "display": "Held or reported"}, *others)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        waiting = Q(id__in=unanswered().values("attempt"))
        shown = {"all": Q(), "waiting": waiting}
        return queryset.filter(shown.get(self.value() or "", waiting | Q(held=True)))


@admin.register(HeldResult)
class HeldResultAdmin(ActionsOnlyAdmin[HeldResult]):
    list_display = ("name", "evidence", "game", "size", "time_ms", "held", "asked", "reported")
    list_filter = (_Shown,)
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    fields = ("id", *list_display, "score", "seq", "pace")
    list_select_related = ("player", "chart")
    ordering = ("-started_at",)
    search_fields = ("player__name", "player__id", "id")
    actions = ("release_results", "hold_results")

    def get_queryset(self, request: HttpRequest) -> QuerySet[HeldResult]:
        calls = unanswered().filter(attempt=OuterRef("pk"))
        reports = calls.exclude(BY_ITS_PLAYER).values("attempt").annotate(count=Count("id"))
        ranked = super().get_queryset(request).filter(time_ms__isnull=False, practice_reason="")
        return ranked.annotate(
            has_asked=Exists(calls.filter(BY_ITS_PLAYER)),
            reporters=Subquery(reports.values("count")),
        )

    def has_change_permission(self, request: HttpRequest, obj: HeldResult | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def name(self, attempt: Attempt) -> str:
        return attempt.player.name

    def game(self, attempt: Attempt) -> str:
        return attempt.chart.rules.title

    def size(self, attempt: Attempt) -> int:
        return attempt.chart.size

    @admin.display(description="Asks for a look", ordering="has_asked")
    def asked(self, attempt: Any) -> str:
        return "Yes" if attempt.has_asked else ""

    @admin.display(description="Reports", ordering="reporters")
    def reported(self, attempt: Any) -> int:
        return attempt.reporters or 0

    def evidence(self, attempt: Attempt) -> str:
        return format_html('<a href="/replay/{}#fair-play">Replay and evidence</a>', attempt.id)

    @admin.display(description="Moves arrived at (ms)")
    def pace(self, attempt: Attempt) -> str:
        return ", ".join(map(str, attempt.moves.order_by("seq").values_list("at_ms", flat=True)))

    @admin.action(description="Release the selected results", permissions=["change"])
    def release_results(self, request: HttpRequest, results: QuerySet[HeldResult]) -> None:
        self._rule(request, results, held=False)

    @admin.action(description="Hold the selected results", permissions=["change"])
    def hold_results(self, request: HttpRequest, results: QuerySet[HeldResult]) -> None:
        self._rule(request, results, held=True)

    def _rule(self, request: HttpRequest, results: QuerySet[HeldResult], *, held: bool) -> None:
        attempts, done = list(results), "Held" if held else "Released"
        for attempt in attempts:
            rule_for_site(attempt, held=held)
            self.log_change(request, attempt, f"{done}.")
        self.message_user(request, f"{done}: {len(attempts)}.")
