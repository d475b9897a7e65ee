"""What an operator sees of a running site: metrics and logs."""
