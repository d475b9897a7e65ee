"""How the processes of one server reach each other.

All of it runs over sockets that were made before the fork. They have no name, so nothing else on
the machine can connect, and what arrives can be trusted.
"""
