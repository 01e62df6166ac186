import json

import pytest

import underhall
from tests.support import FIXTURES, advance, state_of


@pytest.mark.parametrize("name", sorted(each.name for each in FIXTURES.glob("save-*.json")))
def test_a_save_whose_keys_were_sorted_opens_and_plays_on(name, tmp_path):
    path = tmp_path / name
    path.write_text(json.dumps(json.loads((FIXTURES / name).read_bytes()), sort_keys=True))
    game, original = underhall.load(path), underhall.load(FIXTURES / name)
    assert (game.notice, state_of(game)) == (None, state_of(original))
    assert [s.seat for s in game.view().sheets] == [s.seat for s in original.view().sheets]
    assert game.outcome == original.outcome
    if original.decision:
        assert set(game.decision.options) == set(original.decision.options)
    advance(game, underhall.bot("heuristic", 1), most=50)
