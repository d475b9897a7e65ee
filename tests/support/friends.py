"""Steps for any client that has `get` and `post`."""


def link_of(player):
    return player.get("friends")["invite_url"].rpartition("/")[2]


def befriend(player, *others):
    for other in others:
        other.post("friends", invite=link_of(player))


def names(player, part="friends"):
    return [each["name"] for each in player.get("friends")[part]]


def items(player):
    """Each as its kind and its sender's name, newest first."""
    inbox = player.get("inbox")["items"]
    return [(item["kind"], item["from"] and item["from"]["name"]) for item in inbox]
