"""What is imported before the fork, only so that the children share it and need not wait for it.

Not `daphne.server`, which makes an event loop.
"""

import daphne.http_protocol
import daphne.ws_protocol  # noqa: F401
import twisted.internet.asyncioreactor
import twisted.internet.endpoints  # noqa: F401

import samegrid.web.urls  # noqa: F401
