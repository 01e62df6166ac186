import pytest

from tests import made_up
from tools import words as tool
from underhall.engine import pages, words

TEMPLATE = """\
{{ language }}
{{ _("{hero} leaves.", hero=name) }}
{{ ngettext("{n} door", "{n} doors", 2) }}
{{ pgettext("of a door", "Open") }}
<p>{% trans %}<b>{{ name }}</b>
  wins 5%.{% endtrans %}</p>"""
NAME = "<i>{n} %s\x1b"
SHOWN = "&lt;i&gt;{n} %s"


@pytest.fixture
def page(tmp_path, monkeypatch):
    """Renders a package of one template, which is also all that the made-up language has."""
    file = tmp_path / tmp_path.name / "templates" / "page.html"
    file.parent.mkdir(parents=True)
    file.write_text(TEMPLATE)
    (file.parents[1] / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(tool, "ROOT", tmp_path)
    monkeypatch.setattr(tool, "sources", lambda: [file])
    monkeypatch.setattr(words, "LOCALES", tmp_path)
    (tmp_path / "yy.json").write_bytes(made_up.catalogue.__wrapped__())
    return lambda: pages.render(tmp_path.name, "page.html", name=NAME).splitlines()


def test_what_fills_a_hole_stays_text(page):
    assert page() == [
        "en",
        f"{SHOWN} leaves.",
        "2 doors",
        "Open",
        f"<p><b>{SHOWN}</b> wins 5%.</p>",
    ]


def test_each_kind_of_text_is_extracted_and_translated(page):
    with words.speaking("yy"):
        assert page() == [
            "yy",
            f"{SHOWN} łèàʋèš.",
            "2 đòòŕš",
            "Òƥèñ",
            f"<p><b>{SHOWN}</b> ŵìñš 5%.</p>",
        ]
