"""A group stays together: through lost answers, lost keys, and from one game to the next."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.clients import FRIENDS
from underhall.tables import limits

KEY = "k" * 40


@pytest.fixture
def table(evening):
    return evening.lay(seats=FRIENDS | {"mialee": "random"}, dice="people")


@pytest.fixture
def host(evening, table):
    return evening.enter(table)


def holders(client):
    names = {person["id"]: person["name"] for person in client.catch_up().company["people"]}
    return [names.get(seat["holder"]) for seat in client.company["seats"]]


def total(evening):
    return evening.http.get("/api/tables").json()["total"]


def test_a_request_that_comes_many_times_at_once_makes_one_table(evening):
    before = total(evening)
    with ThreadPoolExecutor(4) as pool:
        made = set(pool.map(lambda _: evening.lay("crypt", intent="one click"), range(4)))
    assert (len(made), total(evening)) == (1, before + 1)
    assert evening.lay("crypt", intent="another click") not in made


def test_a_table_has_one_sequel_until_that_is_deleted(evening, table, host):
    def again(intent):
        return evening.http.post(f"/api/tables/{table}/rematch?intent={intent}").json()

    before, first = total(evening), again(f"a{table}")
    assert again(f"a{table}") == first == {"id": first["id"], "moved_on": False}
    assert again(f"b{table}") == {"id": first["id"], "moved_on": True}
    assert evening.lay("crypt", after=table) == host.catch_up().company["sequel"] == first["id"]
    assert total(evening) == before + 1
    evening.http.delete(f"/api/tables/{first['id']}")
    assert host.catch_up().company["sequel"] == ""
    assert not again(f"c{table}")["moved_on"]


def test_the_next_game_keeps_seats_and_dice_and_a_shared_one_has_no_rewinds(evening, table, host):
    ana = evening.guest(table, host, "Ana", "lidda")
    same = evening.lay(scenario="haunted-village", after=table)
    guest = evening.enter(same, ana.key)
    assert guest.scene["settings"] == ana.catch_up().scene["settings"]
    assert holders(guest) == ["Host", "Ana", None, "Host", "Host"]
    other = evening.enter(evening.lay("heroquest", after=same), ana.key)
    assert (other.scene["settings"]["dice"], other.scene["settings"]["casual"]) == ("people", False)
    assert holders(other) == ["Host", None, "Host", "Host", "Host"]


@pytest.mark.parametrize(("game", "item"), [("dnd", 3), ("heroquest", 0)])
def test_next_carries_the_party_on_as_the_campaign_with_what_it_found(evening, game, item):
    table = evening.lay(game)
    assert "No adventure follows" in evening.http.post(f"/api/tables/{table}/next").text
    host = evening.enter(table)
    while game == "heroquest" and host.hinted_move()["option"].startswith(("draft", "enemy")):
        host.play()
    tools = host.ask("survey", "tools")["toolbox"]
    pack, won = tools["packs"][0], tools["endings"][0]
    found = pack["spare"][item]
    for edit in (
        {"tool": "give", "hero": pack["id"], "item": found["id"]},
        {"tool": "end", "ending": won["id"]},
    ):
        host.ask("referee", version=host.scene["version"], edit=edit)
    view = evening.enter(evening.http.post(f"/api/tables/{table}/next").json()["id"]).scene["view"]
    assert view["campaign"]["interlude"]
    assert found["name"] in [
        c["name"] for hand in view["sheets"][0]["hands"] for c in hand["cards"]
    ]


def test_a_guest_whose_answer_was_lost_is_in_the_seat_and_may_ask_again(evening, table, host):
    invitation = host.link("invite")
    evening.enter(table, invitation).send("join", name="Ana", seats=["lidda"], key=KEY)
    host.hear("scene")
    ana = evening.enter(table, KEY).scene["you"]
    again = evening.enter(table, invitation).ask("join", name="Ana", seats=["lidda"], key=KEY)
    assert (again["you"], len(again["company"]["people"]), holders(host)[1]) == (ana, 2, "Ana")


def test_nobody_can_take_a_links_key_for_their_own(evening, table, host):
    invitation = host.link("invite")
    for key in (invitation, host.link("watch")):
        assert "in use" in evening.enter(table, invitation).refused(
            "join", name="Ana", seats=[], key=key
        )


def test_a_guest_who_lost_the_key_asks_and_only_the_host_lets_them_in(evening, table, host):
    ana, bo = evening.guest(table, host, "Ana", "lidda"), evening.guest(table, host, "Bo")
    who, again = ana.scene["you"], evening.enter(table, host.link("invite"))
    assert again.ask("return", guest=who)["you"] == "returning"
    assert [each["asked_back"] for each in host.catch_up().company["people"]] == [
        False,
        True,
        False,
    ]
    assert "only watching" in again.refused("sit", seat="lidda", player="random")
    assert "Only the host" in bo.refused("readmit", guest=who, allowed=True)
    assert "already" in evening.enter(table, host.link("invite")).refused("return", guest=who)
    host.ask("readmit", "company", guest=who, allowed=True)
    assert again.hear("scene")["you"] == evening.enter(table, again.key).scene["you"] == who
    assert ana.hear("refused")["fatal"]
    assert holders(host)[1] == "Ana"


@pytest.mark.parametrize("how", ["refused", "a new invitation"])
def test_a_request_to_come_back_that_is_turned_down_opens_nothing(evening, table, host, how):
    ana = evening.guest(table, host, "Ana", "lidda")
    stranger = evening.enter(table, host.link("invite"))
    stranger.ask("return", guest=ana.scene["you"])
    if how == "refused":
        host.ask("readmit", "company", guest=ana.scene["you"], allowed=False)
    else:
        host.link("invite", renew="invite")
    assert "did not let you back in" in stranger.hear("refused")["message"]
    assert evening.turned_away(table, stranger.key)
    assert holders(ana)[1] == "Ana"


def test_whoever_takes_or_leaves_the_dungeon_masters_seat_gets_the_log_afresh(evening, table, host):
    watcher = evening.enter(table, host.link("watch"))
    for player in ("person", "heuristic"):
        assert host.ask("sit", seat="dm", player=player)["whole_log"]
        assert not watcher.hear("scene")["whole_log"]


def test_the_tables_are_listed_a_page_at_a_time_with_none_left_out(evening):
    made = [evening.lay("crypt") for _ in range(limits.TABLES_A_PAGE + 2)]
    pages = [evening.http.get(f"/api/tables?skip={n}").json()["tables"] for n in (0, 20)]
    assert len(pages[0]) == limits.TABLES_A_PAGE
    assert [card["id"] for page in pages for card in page][: len(made)] == made[::-1]
