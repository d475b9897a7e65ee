"""A site that sends mail, to a mail server of the test's own."""

import email
import queue
import re
import socketserver
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.people import PASSWORD, faults, press_and_load, sign_out, submit
from tests.support.site import Site
from tests.support.waiting import PATIENCE_S


class Postbox(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for command in self.rfile:
            if command.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                letter = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.letters.put(email.message_from_bytes(letter))
            self.wfile.write(b"250 ok\r\n")


@pytest.fixture
def mailing_site(tmp_path):
    with socketserver.TCPServer(("127.0.0.1", 0), Postbox) as server:
        server.letters = queue.Queue()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        site = Site(tmp_path, SAMEGRID_SMTP_URL=f"smtp://127.0.0.1:{server.server_address[1]}")
        site.environment["SAMEGRID_PUBLIC_URL"] = site.url
        with site:
            yield site.url, server.letters
        server.shutdown()


def test_a_mailed_link_sets_a_new_password(visit, mailing_site):
    url, letters = mailing_site
    ada = visit(url=url)
    ada.page.goto("/account")
    details = {"username": "ada", "new_password": PASSWORD, "email": "old@example.org"}
    submit(ada, "#sign-up", "Create account", player="Ada L", **details)
    press_and_load(ada, ada.button("I have saved it"))
    ada.button("Change e-mail").click()
    with ada.page.expect_event("load"):
        submit(ada, "#changing-email", "Save e-mail", email="new@example.org", password=PASSWORD)
    sign_out(ada)

    ada.page.goto("/account/reset")
    submit(ada, "#reset-mail", "Send me a link", username="Ada")
    expect(ada.page.locator("#reset-mail")).to_contain_text("on its way")
    assert faults(ada) == []
    letter = letters.get(timeout=PATIENCE_S)
    assert letter["To"] == "new@example.org"
    ada.page.goto(re.search(r"http\S+", letter.get_payload(decode=True).decode())[0])
    submit(ada, "#reset", "Set password", new_password="eight red kettles")
    press_and_load(ada, ada.button("I have saved it"))
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("Ada L")
