"""Tests that share a site come from addresses of their own, or together they would meet limits."""

import secrets

BEHIND_A_PROXY = {"SAMEGRID_TRUSTED_PROXIES": "127.0.0.1"}


def from_new_address():
    """The header that a proxy would add. The range is the one kept for documentation."""
    return {"X-Forwarded-For": f"2001:db8:{secrets.token_hex(2)}:{secrets.token_hex(2)}::1"}
