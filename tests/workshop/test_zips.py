"""The limits of a zip."""

import io
import random
import zipfile

import pytest

from underhall.engine.errors import BadFile
from underhall.workshop import zips


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def locked():
    data = bytearray(zipped({"a.toml": "a"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bytes(zips.MAX_BYTES + 1), "larger than the limit of 16 MiB"),
        (lambda: zipped({"a": bytes(zips.MAX_UNPACKED_BYTES + 1)}), "unpacked, .* 64 MiB"),
        (lambda: zipped(dict.fromkeys(map(str, range(501)), "")), "limit of 500 files"),
        (lambda: zipped({"a" * 241: ""}), "limit of 240 characters"),
        (lambda: zipped({"../a.toml": ""}), "leads out of the zip"),
        (lambda: zipped({"a\\..\\..\\a.toml": ""}), "leads out of the zip"),
        (lambda: zipped({"/a.toml": ""}), "leads out of the zip"),
        (lambda: zipped({"C:a.toml": ""}), "leads out of the zip"),
        (lambda: zipped({"a.toml": "", "./a.toml": ""}), "two files called 'a.toml'"),
        (lambda: zipped({"a.toml": "a"}, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"a.toml": "a"})[:-30], "damaged"),
        (locked, "needs a password"),
    ],
)
def test_a_zip_past_a_limit_is_refused_by_name(make, cause):
    with pytest.raises(BadFile, match=rf"^a\.zip: .*{cause}"):
        zips.unpack("a.zip", make())


def test_a_damaged_zip_is_refused_or_gives_what_was_packed():
    sound, chance, refused = zips.pack("a.zip", {"é.toml": "text " * 9}), random.Random(1), 0
    for _ in range(2000):
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert set(zips.unpack("a.zip", bytes(data)).values()) <= {b"text " * 9}
        except BadFile:
            refused += 1
    assert refused > 500
