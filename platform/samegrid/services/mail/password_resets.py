import logging
from urllib.parse import urlencode

from django.conf import settings
from django.core.mail import send_mail

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text, say
from samegrid.domain.accounts.actions.credentials import code_to_mail

logger = logging.getLogger(__name__)


def mail_reset_link(username: str) -> None:
    """Says nothing of whether the account exists. The link never follows a request's own host.

    It is worded as the page on which it was asked for, since whoever asked is to read it.
    """
    if not settings.MAIL_IS_SET_UP:
        raise WrongState(Text("This site sends no mail. Use your recovery code."), "no_mail")
    if (found := code_to_mail(username)) is None:
        return
    user, code = found
    query = urlencode({"username": user.username, "code": code})
    paragraphs = (
        say(
            "Someone asked to reset your Samegrid password. "
            "If it was you, open this link within a day:"
        ),
        f"{settings.PUBLIC_URL}/account/reset?{query}",
        say("Otherwise, ignore this message."),
    )
    text = "\n\n".join(paragraphs) + "\n"
    try:
        send_mail(say("Reset your Samegrid password"), text, None, [user.email])
    except OSError as error:
        logger.error("A password reset could not be mailed: %s", error)
