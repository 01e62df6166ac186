"""Guests, seats, chat and saves, on a server that is shared."""

from itertools import cycle

import pytest

import underhall
from tests.server.clients import FRIENDS
from tests.server.tables import move, new_table, step
from tests.support import advance, fingerprint, past
from underhall.tables import limits


@pytest.fixture
def table(evening):
    return evening.lay(seats=FRIENDS | {"dm": "person"})


@pytest.fixture
def host(evening, table):
    return evening.enter(table)


def seats(client):
    names = {person["id"]: person["name"] for person in client.catch_up().company["people"]}
    return {s["id"]: (names.get(s["holder"]), s["player"]) for s in client.company["seats"]}


def present(company):
    return [person["name"] for person in company["people"] if person["present"]]


def test_a_guest_takes_free_seats_and_only_that_guest_is_asked_for_them(evening, table, host):
    ana = evening.guest(table, host, " Ana\u202e  María ", "lidda", "jozan")
    assert seats(host)["lidda"] == seats(host)["jozan"] == ("Ana María", "person")
    assert not host.scene["settings"]["casual"]
    asked = set()
    for _ in range(9):
        [player] = [
            each for each in (host, ana) if each.catch_up().scene["view"]["prompt"]["choices"]
        ]
        asked.add((player is ana, player.scene["view"]["prompt"]["seat"]))
        player.play()
    assert {seat for guest, seat in asked if guest} == {"lidda", "jozan"}
    assert {seat for guest, seat in asked if not guest} == {"regdar", "mialee", "dm"}


def test_of_two_who_want_one_seat_or_one_name_the_second_is_told(evening, table, host):
    evening.guest(table, host, "Ana", "lidda")
    late = evening.enter(table, host.link("invite"))
    assert "nor free" in late.refused("join", name="Bo", seats=["jozan", "lidda"])
    assert "called Ana already" in late.refused("join", name="ana", seats=[])
    assert "cannot be empty" in late.refused("join", name=" \u200b", seats=[])
    assert seats(host)["jozan"] == (None, "person")


def test_a_guest_hands_a_seat_to_a_bot_and_takes_it_back(evening, table, host):
    ana, bo = evening.guest(table, host, "Ana", "lidda"), evening.guest(table, host, "Bo")
    ana.ask("sit", seat="lidda", player="heuristic")
    assert "nor free" in bo.refused("sit", seat="lidda", player="person")
    while host.catch_up().hinted_move()["seat"] != "mialee":
        host.play()
    assert "Lidda" in str([reply.get("lines") for reply in ana.catch_up().heard[-6:]])
    ana.ask("sit", seat="lidda", player="person")
    assert seats(bo)["lidda"] == ("Ana", "person")
    ana.ask("sit", seat="lidda", player="friend")
    bo.ask("sit", seat="lidda", player="person")
    assert seats(host)["lidda"] == ("Bo", "person")


def test_a_free_seat_that_the_host_gives_to_a_bot_is_free_no_longer(evening, table, host):
    ana = evening.guest(table, host, "Ana")
    host.ask("sit", seat="jozan", player="heuristic")
    assert "nor free" in ana.refused("sit", seat="jozan", player="person")


def test_the_chat_says_when_the_host_gives_a_seat_back(evening, table, host):
    evening.guest(table, host, "Ana", "lidda")
    settings = host.scene["settings"]
    host.ask("sit", seat="lidda", player="heuristic")
    said = host.ask("configure", "said", settings=settings)
    assert said["remarks"][0]["text"] == "Host gives a seat back: Lidda."


def test_who_is_present_follows_connections_and_a_second_device_is_the_same_person(
    evening, table, host
):
    ana = evening.guest(table, host, "Ana", "lidda")
    phone = evening.enter(table, ana.link("own"))
    assert phone.scene["you"] == ana.scene["you"]
    evening.enter(table, host.link("watch"))
    assert (present(host.catch_up().company), host.company["watchers"]) == (["Host", "Ana"], 1)
    ana.socket.close()
    phone.socket.close()
    assert present(host.hear("company")) == ["Host"]
    assert seats(host)["lidda"] == ("Ana", "person")


def test_chat_reaches_everyone_once_spoils_no_click_and_is_kept(evening, table, host):
    ana, watcher = evening.guest(table, host, "Ana"), evening.enter(table, host.link("watch"))
    move = host.hinted_move()
    ana.ask("say", "said", id="1", text="<b>Run!</b> 🐉")
    assert "already" in ana.refused("say", id="1", text="<b>Run!</b> 🐉")
    assert watcher.hear("said")["remarks"][0]["text"] == "<b>Run!</b> 🐉"
    assert host.ask("choose", **move)["version"] == move["version"] + 1
    chat = evening.enter(table).scene["chat"]
    assert [(each["name"], each["aside"]) for each in chat] == [("Ana", True), ("Ana", False)]


def test_a_flood_of_chat_is_refused(host):
    for number in range(2 * limits.REMARKS_IN_TEN_SECONDS + 1):
        host.send("say", id=str(number), text="again")
    assert "in ten seconds" in host.hear("refused")["message"]


def test_each_person_turns_off_their_own_questions(evening, table, host):
    ana = evening.guest(table, host, "Ana", "lidda")
    assert ana.ask("mute", topics=["redraw"])["settings"]["muted"] == ["redraw"]
    assert "redraw" not in host.catch_up().scene["settings"]["muted"]


def test_undo_takes_back_only_ones_own_move(evening, table, host):
    ana = evening.guest(table, host, "Ana", "lidda")
    while host.play()["view"]["prompt"]["seat"] != "lidda":
        assert not ana.catch_up().scene["can_undo"]
    before = ana.catch_up().scene["view"]
    assert ana.ask("choose", **ana.hinted_move() | {"option": "end-turn"})["can_undo"]
    assert "other people's moves" in host.refused("undo", version=ana.scene["version"])
    assert ana.ask("undo", version=ana.scene["version"])["view"] == before


def test_guests_follow_the_host_to_the_next_table_with_their_seats(evening, table, host):
    ana = evening.guest(table, host, "Ana", "lidda")
    watch = host.link("watch")
    sequel = evening.http.post(f"/api/tables/{table}/rematch").json()["id"]
    third = evening.lay(scenario="haunted-village", seats=FRIENDS, after=sequel)
    assert ana.catch_up().company["sequel"] == sequel
    for later in (sequel, third):
        assert seats(evening.enter(later, ana.key))["lidda"] == ("Ana", "person")
        assert evening.turned_away(later, host.link("invite"))
        assert evening.enter(later, watch).scene["you"] == "watcher"
    ben = evening.guest(table, host, "Ben")
    assert ben.catch_up().company["left_behind"] == [ben.scene["you"]]
    assert evening.turned_away(sequel, ben.key)


def test_a_bots_real_dice_are_entered_by_any_player_but_not_by_a_watcher(evening):
    bots = dict.fromkeys(("barbarian", "elf", "wizard"), "heuristic")
    table = evening.lay("heroquest", seats=bots | {"dwarf": "friend"}, dice="all")
    host = evening.enter(table)
    host.hinted_move()
    ana, watcher = (
        evening.guest(table, host, "Ana", "dwarf"),
        evening.enter(table, host.link("watch")),
    )
    move = ana.hinted_move() | {"option": "face:6"}
    assert (move["seat"], watcher.scene["view"]["prompt"]["choices"]) == ("barbarian", [])
    assert "only watching" in watcher.refused("choose", **move)
    ana.ask("choose", **move)
    lines = host.ask("choose", **move | {"version": move["version"] + 1})["lines"]
    assert "throws real dice" in str(lines[0])


def test_whoever_enters_a_bots_dice_cannot_go_on_to_choose_for_it(store):
    table = new_table(store, "heroquest", seats={"barbarian": "heuristic"}, dice="all")
    while "face:6" not in table.record.game.decision.options:
        step(table)
    move(table, "face:6")
    move(table, "face:6", follow_up="end-turn")
    decision = table.record.game.decision
    assert (decision.seat, "end-turn" in decision.options) == ("barbarian", True)
    assert table.record.waits_for_bot


def test_the_referees_edit_is_logged_for_everyone(evening, table, host):
    watcher = evening.enter(table, host.link("watch"))
    tools = host.ask("survey", "tools")
    edit = {"tool": "health", "piece": "regdar", "value": 3}
    host.ask("referee", version=tools["version"], edit=edit)
    scene = watcher.hear("scene")
    assert scene["lines"][0]["rule"] == "dnd.referee"
    assert scene["view"]["sheets"][0]["meters"][0]["value"] == 3
    assert "moved on" in host.refused("referee", version=tools["version"], edit=edit)


@pytest.mark.parametrize("game_id", underhall.games())
def test_a_save_goes_to_the_table_and_comes_back_as_the_same_file(evening, game_id, tmp_path):
    game = advance(underhall.new_game(game_id, seed=2), underhall.bot("heuristic", 2), most=30)
    game.players = dict(zip(game.seats, cycle(["person", "friend"]), strict=False))
    game.save(tmp_path / "ours.json")
    ours = (tmp_path / "ours.json").read_bytes()
    table = evening.http.post("/api/saves", content=b"\xef\xbb\xbf" + ours + b"\r\n").json()["id"]
    (tmp_path / "theirs.json").write_bytes(evening.http.get(f"/api/tables/{table}/save").content)
    assert (tmp_path / "theirs.json").read_bytes() == ours
    back = underhall.load(tmp_path / "theirs.json")
    assert (fingerprint(back), past(back)) == (fingerprint(game), past(game))
    last = evening.enter(table).ask("look", "frame", move=10**9)
    assert last["move"] == last["moves"] > 10


@pytest.mark.parametrize(
    "content", [b"", b"[1]", b'{"format": "underhall-save", "ver', b"\x81\x00"]
)
def test_a_bad_save_is_refused_by_name_and_lays_no_table(evening, content):
    before = evening.http.get("/api/tables").json()
    response = evening.http.post("/api/saves", params={"name": "fête.json"}, content=content)
    assert (response.status_code, response.json()["detail"][:10]) == (400, "fête.json:")
    assert evening.http.get("/api/tables").json() == before
