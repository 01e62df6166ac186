import tomllib

from hypothesis import given
from hypothesis import strategies as st

from underhall.engine import toml_text

TEXT = st.text(st.sampled_from('a "\\\n\r\t\x1b\x9b\u202e\x00é.#=]🐉'), max_size=12)
VALUES = st.recursive(
    TEXT | st.integers() | st.booleans() | st.floats(allow_nan=False) | st.just("long " * 20),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=12,
)


def stripped(value):
    if isinstance(value, dict):
        return {key: stripped(each) for key, each in value.items()}
    if isinstance(value, list):
        return [stripped(each) for each in value]
    return value.strip() if isinstance(value, str) else value


@given(st.dictionaries(TEXT, VALUES, max_size=4))
def test_any_table_reads_back_as_it_was_and_holds_nothing_for_a_terminal_to_obey(table):
    text = toml_text.dumps(table)
    assert stripped(tomllib.loads(text)) == stripped(table)
    assert not {"\x1b", "\x9b", "\u202e", "\r"} & set(text)


def test_short_entries_take_a_line_and_long_ones_a_section():
    long = "x" * 100
    table = {
        "monsters": {"orc": {"move": 3}},
        "notes": [{"note": long}],
        "map": "ab\ncd",
        "doors": [{"at": [1, 2], "id": None}],
    }
    assert toml_text.dumps(table) == (
        'map = """\nab\ncd\n"""\ndoors = [\n    {at = [1, 2]},\n]\n\n'
        f'[monsters]\norc = {{move = 3}}\n\n[[notes]]\nnote = "{long}"\n'
    )
