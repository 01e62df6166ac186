"""Bytes to text, in the encodings that the docs promise."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from underhall.engine import content
from underhall.engine.errors import BadFile

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)
ANY_TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff"))


def decoded(data):
    return content.decode(data, "a.toml", content.MAX_TOML_BYTES)


@seeded
@given(ANY_TEXT)
@example("")
@example("é")
@example("Ã©")
@example("+/v8 begins like UTF-7")
@example('encoding = "cp1252"\nname = "Môr"')
@example("\x01\x02####é地🐉" * 2000)
def test_utf_8_is_never_read_as_anything_else(text):
    assert decoded(text.encode()) == decoded(text.encode("utf-8-sig")) == text


@seeded
@given(ANY_TEXT.filter(lambda text: not text.startswith("\0")))  # or it is UTF-32's mark
def test_utf_16_is_read_in_either_byte_order(text):
    marked = f"\ufeff{text}"
    assert decoded(marked.encode("utf-16-le")) == decoded(marked.encode("utf-16-be")) == text


@pytest.mark.parametrize(
    "text", ["é", "Café", "“€” … ½ ÿ", "#" * 9999 + "ñ", "....aaa\n" * 99 + "ß"]
)
def test_windows_1252_is_read_however_little_it_looks_like_prose(text):
    assert decoded(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81",
        bytes(range(256)),
        b"\0" * 100,
        "a = 1".encode("utf-16")[:-1],
        "a = 1".encode("utf-16-le"),
        "a = 1".encode("utf-32"),
    ],
    ids=["picture", "every byte", "zeros", "cut short", "no mark", "utf-32"],
)
def test_what_is_not_text_is_called_so(data, tmp_path):
    (tmp_path / "a.toml").write_bytes(data)
    with pytest.raises(BadFile, match=r"a\.toml: it is not text.*; save it as UTF-8$"):
        content.read_toml(tmp_path / "a.toml")
