"""Inviting and joining, as people do it."""

import re

from playwright.sync_api import expect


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


def say(player, words):
    player.page.get_by_label("Say something").fill(words)
    player.press("Send")


def play_on(players, moves):
    """Whoever's tab is marked plays. Gives those who did."""
    played = set()
    for _ in range(moves):
        while not (ready := [p for p in players if p.page.locator("[data-ready=true]").count()]):
            players[0].page.wait_for_timeout(20)
        player = ready[0]
        expect(player.page).to_have_title(re.compile("^● Your turn"))
        before = player.version
        player.play_a_move(wait=False)
        expect(player.page.locator(".table")).not_to_have_attribute("data-version", before)
        played.add(player)
    return played


def agree(screens, players):
    while not (ready := [p for p in players if p.page.locator("[data-ready=true]").count()]):
        players[0].page.wait_for_timeout(20)
    for screen in screens:
        expect(screen.page.locator(".table")).to_have_attribute("data-version", ready[0].version)
        expect(screen.log).to_have_text(ready[0].log.text_content())
        if screen is not ready[0]:
            expect(screen.page).not_to_have_title(re.compile("Your turn"))
