"""The admin site, which opens to a password and a code together."""

from typing import Any, cast

from django import forms
from django.contrib.admin import AdminSite
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse

from samegrid.base.errors import Refusal
from samegrid.domain.accounts.actions.second_factors import accepted_factor
from samegrid.web.operators.admission import admit, is_operator


class SignInForm(AdminAuthenticationForm):
    code = forms.CharField(
        required=False,  # So that an operator who has no factor gets as far as being told.
        help_text="The six digits in your authenticator app.",
        widget=forms.TextInput({"autocomplete": "one-time-code", "inputmode": "numeric"}),
    )


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "admin/sign_in.html"
    next_page = "admin:index"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        try:
            factor = accepted_factor(form.get_user(), form.cleaned_data["code"])
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            return self.form_invalid(form)
        response = super().form_valid(form)
        admit(self.request.session, factor)
        return response


class OperatorSite(AdminSite):
    site_header = site_title = "Samegrid"

    def has_permission(self, request: HttpRequest) -> bool:
        return is_operator(request)

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {**self.each_context(request), "title": "Sign in", **(extra_context or {})}
        return cast(HttpResponse, SignIn.as_view(extra_context=context)(request))
