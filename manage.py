#!/usr/bin/env python
"""Django's commands, for a checkout. An installed site has them as `samegrid manage`."""

from samegrid.cli.manage import command

if __name__ == "__main__":
    command()
