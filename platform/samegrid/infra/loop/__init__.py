"""Tools for code on a server's event loop, which must never wait for the database or Redis."""
