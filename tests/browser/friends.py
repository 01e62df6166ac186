"""Inviting and joining, as people do it."""

import re


def link(player, tab, server=None):
    """Read off the Friends dialog. The tests reach the server by loopback, whatever it says."""
    player.start_inviting()
    player.press(tab)
    url = player.page.get_by_role("textbox", name=tab).input_value()
    return re.sub(r"^http://[^/]+", f"http://127.0.0.1:{(server or player.server).port}", url)


def join(guest, invitation, name, *heroes):
    guest.page.goto(invitation)
    guest.page.get_by_label("Your name").fill(name)
    for hero in heroes:
        guest.page.get_by_role("checkbox", name=hero).check()
