"""Inviting and joining, as people do it."""

import re


def link(player, tab, server=None):
    """Read off the Friends dialog. The tests reach the server by loopback, whatever it says."""
    player.press(tab)
    url = player.page.get_by_role("textbox", name=tab).input_value()
    return re.sub(r"^http://[^/]+", (server or player.server).url, url)


def join(guest, invitation, name, *heroes):
    guest.page.goto(invitation)
    guest.page.get_by_label("Your name").fill(name)
    for hero in heroes:
        guest.page.get_by_role("checkbox", name=hero).check()
