"""The pages about people: accounts, profiles and clubs."""
