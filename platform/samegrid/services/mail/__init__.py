"""The mail that the site sends."""
