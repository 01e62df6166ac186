"""Each text in the client is whole, is extracted, and gets the holes that it names."""

import json
import re
import subprocess
from pathlib import Path

from tools import words

SOURCES = [file for file in words.sources() if file.suffix in (".ts", ".tsx")]
UNSOUND = [
    "() => _(`${hero} leaves.`)",
    '() => _(open ? "Shut" : "Open")',
    '() => _("{hero} leaves.", { name })',
    '() => _("{hero} leaves.", holes)',
    '() => ngettext("A {thing}", "{n} things", n)',
    '() => rich("Read <a>the rules.", { a })',
    '() => name + _(" leaves.")',
    '() => `${name} ${_("leaves")}`',
    '() => _("Leaves").toLowerCase()',
    '_("Too early")',
]
AWKWARD = """
const first = <T,>(things: Array<T>) => useState<Map<T,string>>(_("After a type"));
const Page = () => (
  <p title={_("An attribute")}>
    It's 1/2 <b>{_("A child {of}", { of: pgettext("inner", "Another text") })}</b>
    {rich("Read <a>this</a>.", { a: (words) => <a title={_("A link")}>{words}</a> })}
    {ngettext("A die", "{n} dice", count(a, b))}
  </p>
);
"""


def marked_calls(sources):
    script = Path(__file__).with_name("marked_calls.mjs")
    output = subprocess.check_output(["node", script], input=json.dumps(sources).encode())
    return json.loads(output)


def extracted(file):
    return {text if isinstance(text, tuple) else (text,) for _, text, _, _ in words.texts_in(file)}


def faults(call):
    if None in call["texts"]:
        yield "its text is not written out, so it cannot be extracted"
        return
    text = " ".join(call["texts"])
    wanted = {*re.findall(r"\{(\w*)\}", text), *re.findall(r"<(\w+)>.*?</\1>", text)}
    given = set(call["given"])
    counted = {"n"} if call["name"] == "ngettext" else set()
    if call["name"] != "N_" and wanted | counted != given | counted:
        yield f"its holes are {sorted(wanted)}, but it is given {sorted(given)}"
    if call["glued"]:
        yield "it is glued to another text, or changed; give the whole sentence a hole"
    if call["name"] != "N_" and not call["in_function"]:
        yield "it is translated before the catalogue is loaded; mark a constant with N_"


def test_every_text_is_sound_and_extracted():
    calls = marked_calls({str(file): file.read_text(encoding="utf-8") for file in SOURCES})
    found = []
    for file in SOURCES:
        name, written = file.relative_to(words.ROOT), calls[str(file)]
        found += [f"{name}: {call['texts']}: {fault}" for call in written for fault in faults(call)]
        differing = extracted(file) ^ {tuple(call["texts"]) for call in written}
        found += [f"{name}: {texts}: the extractor misreads it" for texts in differing]
    assert any(calls.values())
    assert not found, "\n".join(found)


def test_each_kind_of_unsound_text_is_found():
    (calls,) = marked_calls({"unsound.ts": f"use({', '.join(UNSOUND)})"}).values()
    assert [len(list(faults(call))) for call in calls] == [1] * len(UNSOUND)


def test_texts_are_extracted_from_tags_and_from_other_texts_holes(tmp_path):
    file = tmp_path / "awkward.tsx"
    file.write_text(AWKWARD)
    assert extracted(file) == {
        *[("After a type",), ("An attribute",), ("A child {of}",), ("Another text",)],
        *[("Read <a>this</a>.",), ("A link",), ("A die", "{n} dice")],
    }
