"""A guest who has chosen a user name and a password, and so can sign in anywhere."""
