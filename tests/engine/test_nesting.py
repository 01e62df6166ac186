import json

import pytest

from underhall.engine.nesting import MAX_DEPTH, checked


@pytest.mark.parametrize(
    "text",
    [
        "[" * MAX_DEPTH + "]" * MAX_DEPTH,
        json.dumps([{"a": [[]]}] * 5000),
        json.dumps({"said": '\\"' + "[{" * 5000}),
        json.dumps([[1]] * 5000)[:-3],
    ],
    ids=["deepest", "wide", "brackets in a string", "cut short"],
)
def test_json_within_the_limit_is_left_to_the_decoder(text):
    assert checked(text) is text


@pytest.mark.parametrize(
    "text",
    ["[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), '{"a":' * 5000, '["]",' * 5000, "[[]," * 5000],
    ids=["closed", "open", "with brackets in strings", "with pairs between"],
)
def test_deeper_json_is_refused(text):
    with pytest.raises(RecursionError):
        checked(text)
