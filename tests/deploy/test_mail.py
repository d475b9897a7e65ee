"""Mail through a server that asks for a password, and what a failed backup sends."""

import socketserver
import ssl
import threading
from base64 import b64decode
from smtplib import SMTPAuthenticationError

import pytest
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.core.management import call_command

from samegrid.infra import environment
from tests.support.certificates import self_signed

USER, PASSWORD = "zoë", "pässwörd€"


class Postbox(socketserver.StreamRequestHandler):
    def ask(self, line):
        self.wfile.write(f"{line}\r\n".encode())
        return self.rfile.readline()

    def handle(self):
        self.ask("220 ready")
        self.ask(f"250-hello\r\n250 AUTH {self.server.mechanism}")
        given = [b64decode(self.ask("334 ")).decode()]
        if self.server.mechanism == "LOGIN":
            given.append(b64decode(self.ask("334 ")).decode())
        if "\0".join(given).lstrip("\0") != f"{USER}\0{PASSWORD}":
            self.ask("535 wrong")
            return
        command = self.ask("235 welcome")
        while not command.upper().startswith(b"DATA"):
            command = self.ask("250 ok")
        self.ask("354 go on")
        self.server.letters.append(b"".join(iter(self.rfile.readline, b".\r\n")))
        self.ask("250 ok")


@pytest.mark.parametrize(("scheme", "mechanism"), [("smtps", "PLAIN"), ("smtp", "LOGIN")])
def test_a_user_and_password_in_any_script_sign_in(
    monkeypatch, settings, tmp_path, scheme, mechanism
):
    with socketserver.TCPServer(("127.0.0.1", 0), Postbox) as server:
        server.mechanism, server.letters = mechanism, []
        if scheme == "smtps":
            certificate, key = self_signed(tmp_path, "mail")
            monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, key)
            server.socket = context.wrap_socket(server.socket, server_side=True)

        def send(password):
            threading.Thread(target=server.handle_request, daemon=True).start()
            place = f"127.0.0.1:{server.server_address[1]}"
            monkeypatch.setenv("SAMEGRID_SMTP_URL", f"{scheme}://zo%C3%AB:{password}@{place}")
            for name, value in environment.mail("https://puzzles.example").items():
                setattr(settings, name, value)
            send_mail("Hello", "A letter.", None, ["ada@example.org"])

        with pytest.raises(SMTPAuthenticationError):
            send("wröng")
        send(PASSWORD)
    [letter] = server.letters
    assert b"A letter." in letter


@pytest.mark.django_db
def test_only_a_failed_backup_is_mailed_and_only_to_operators(settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    User.objects.create_superuser("ada", "ada@example.org")
    User.objects.create_superuser("ben", "")
    User.objects.create_user("cy", "cy@example.org")
    call_command("report_backup", "made")
    call_command("report_backup", "failed")
    [letter] = mailoutbox
    assert (letter.subject, letter.to) == ("Samegrid's backup failed", ["ada@example.org"])
