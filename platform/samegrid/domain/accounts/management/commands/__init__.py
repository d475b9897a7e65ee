"""What `samegrid manage` adds to the commands that Django has."""
