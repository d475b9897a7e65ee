from argparse import ArgumentParser
from io import StringIO
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError

from samegrid.domain.accounts.actions.second_factors import code_maker, enrol


class Command(BaseCommand):
    help = (
        "Gives an operator a new second factor for the admin, and shows its QR code. "
        "Any earlier one stops working."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        operators = User.objects.filter(is_staff=True, is_active=True).order_by("username")
        if (user := operators.filter(username=username).first()) is None:
            names = ", ".join(operator.username for operator in operators)
            advice = f"There are: {names}." if names else "Make one with createsuperuser."
            raise CommandError(f"No operator is named {username!r}. {advice}")
        secret = enrol(user)
        host = urlsplit(settings.PUBLIC_URL).hostname
        account = f"{username}@{host}" if host else username
        picture = StringIO()
        uri = code_maker(secret).get_provisioning_uri(account, issuer="Samegrid")
        segno.make(uri, micro=False).terminal(out=picture, compact=True)
        self.stdout.write("Scan this with an authenticator app:")
        self.stdout.write(picture.getvalue())
        self.stdout.write(f"Or type this key into the app: {secret}")
        self.stdout.write("Then sign in at /admin/ with your password and the app's code.")
