"""Work that is kept off the socket loop: Celery tasks, and processes for heavy computing."""
