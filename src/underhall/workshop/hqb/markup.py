"""hQuestBuilder's texts may be HTML. Only their words are kept."""

import re
from html.parser import HTMLParser

_BREAKS = {"br", "p", "div", "li", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"script", "style"}
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NO_TAG = re.compile(r"<(?![a-zA-Z/!][^<>]{0,2000}>)")


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = False

    def handle_starttag(self, tag: str, _attrs: object) -> None:
        self._hidden = tag in _UNSEEN
        self.parts.append("\n" if tag in _BREAKS else "")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        self.parts.append("\n" if tag in _BREAKS else "")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data)


def plain(text: str) -> str:
    words = _Words()
    # A `<` that opens no tag is a word, and `<![` would have the parser raise an error.
    words.feed(_NO_TAG.sub("&lt;", text).replace("<![", "&lt;!["))
    words.close()
    lines = (" ".join(line.split()) for line in "".join(words.parts).splitlines())
    kept = "\n".join(_CONTROLS.sub("", line) for line in lines)
    return re.sub(r"\n{3,}", "\n\n", kept).strip()
