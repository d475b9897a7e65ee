"""What a socket can watch: one module for each, listed in `watchable`."""
