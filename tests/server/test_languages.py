"""Each screen and each request is answered in its own language."""

from functools import partial

import pytest

from tests import made_up
from tests.server.clients import FRIENDS, Evening
from tests.serving import ForkedServer


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    install = partial(made_up.install, made_up.catalogue())
    with (
        ForkedServer(tmp_path_factory.mktemp("data"), fault=install) as server,
        Evening(server) as opened,
    ):
        yield opened


def test_two_people_at_one_table_read_the_same_moves_in_their_own_languages(evening):
    table = evening.lay(seats=FRIENDS)
    host = evening.enter(table)
    guest = evening.enter(table, host.link("invite"), language=made_up.LANGUAGE)
    guest.ask("join", name="7", seats=["lidda"])
    host.catch_up().play()
    refusal = guest.refused("configure", settings=host.scene["settings"])
    assert refusal == made_up.foreign("Only the host can do that.")
    assert made_up.unmarked(guest.heard) == set()
    assert any(reply.get("lines") and not reply["whole_log"] for reply in guest.heard)
    assert guest.scene["view"]["title"] == made_up.foreign(host.scene["view"]["title"])
    [said] = [reply["remarks"] for reply in host.heard if reply["kind"] == "said"]
    assert [each["text"] for each in said] == ["7 joins.", "7 takes a seat: Lidda."]


def test_a_request_is_answered_in_the_language_that_it_names(evening):
    def listing(language):
        return evening.http.get("/api/games", headers={"Underhall-Language": language}).json()

    assert listing(made_up.LANGUAGE)[0]["summary"] == made_up.foreign(listing("en")[0]["summary"])
    assert listing("../no such") == listing("en")
    gone = evening.http.delete("/api/tables/x", headers={"Underhall-Language": made_up.LANGUAGE})
    assert (gone.status_code, made_up.plain_words(gone.json()["detail"])) == (404, [])


def test_a_table_that_was_made_in_one_language_is_listed_in_another(evening):
    spoken = {"Underhall-Language": made_up.LANGUAGE}
    made = evening.http.post("/api/tables", json={"game": "dnd"}, headers=spoken).json()["id"]
    [card] = [card for card in evening.tables() if card["id"] == made]
    assert card["title"] == "The Goblin Bandits"


def test_anyone_can_fetch_a_language_that_there_is(evening):
    with evening.browser("") as stranger:
        found = stranger.get("/api/words", params={"language": made_up.LANGUAGE}).json()
        assert found["messages"]["Host"] == [made_up.foreign("Host")]
        assert stranger.get("/api/words", params={"language": "../xx"}).status_code == 404
