"""Everything that a user has, as one zip, which either edition restores.

Restoring only adds. Where both sides have changed a table or a file, both are kept.
"""

import contextlib
import io
import sqlite3
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import msgspec

from underhall.engine import content, nesting
from underhall.engine.errors import BadFile, bad_file
from underhall.engine.problems import WHOLE_FILE
from underhall.engine.words import _, translate
from underhall.tables.merging import Merged
from underhall.tables.messages import Restored
from underhall.tables.store import FILE_NAME, Store
from underhall.tables.workshop.service import Workshop
from underhall.workshop import library, zips
from underhall.workshop.library import Library

VERSION = 1
MAX_BYTES = 256 << 20
MAX_UNPACKED_BYTES = 512 << 20
MAX_FILES = 20_000

_LABEL = "underhall-backup.json"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, sqlite3.Error)
_NO_BACKUP = WHOLE_FILE.problem("it is not a backup that Underhall made, or it is damaged")


class _Label(msgspec.Struct):
    version: int


def pack(store: Store, shelf: Library) -> bytes:
    packed = io.BytesIO()
    with TemporaryDirectory() as folder, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as out:
        out.writestr(_LABEL, msgspec.json.encode(_Label(VERSION)))
        store.copy_to(Path(folder, FILE_NAME))
        out.write(Path(folder, FILE_NAME), FILE_NAME)
        for file in sorted(shelf.folder.rglob("*.toml")):
            inside = file.relative_to(shelf.folder)
            if file.is_file():
                out.writestr(f"{library.FOLDER}/{inside.as_posix()}", file.read_bytes())
    _opened(packed.getvalue(), _("the backup"))  # nobody is given one that cannot be restored
    return packed.getvalue()


def restore(store: Store, workshop: Workshop, data: bytes, name: str) -> Restored:
    name = name or _("the backup")
    archive = _opened(data, name)
    try:
        files = _workshop_files(archive)
        merged = _restore_tables(store, archive, name)
    except _DAMAGE as error:
        raise bad_file(name, _NO_BACKUP) from error
    notes = [
        _("“{title}” was here at another point, so both are listed now.", title=translate(title))
        for title in merged.twins
    ]
    works, remarks = workshop.restore(files)
    return Restored(merged.added, works, [*notes, *remarks])


def _opened(data: bytes, name: str) -> zipfile.ZipFile:
    if len(data) > MAX_BYTES:
        raise bad_file(name, content.too_large(MAX_BYTES))
    try:
        archive = zips.opened(name, data, MAX_FILES, MAX_UNPACKED_BYTES)
        written = zips.read(archive, archive.getinfo(_LABEL))
        label = msgspec.json.decode(nesting.checked(written), type=_Label)
    except (*_DAMAGE, RecursionError) as error:
        raise bad_file(name, _NO_BACKUP) from error
    if label.version > VERSION:
        raise BadFile(
            _("{file}: a newer Underhall wrote it (format {n})", file=name, n=label.version)
        )
    return archive


def _workshop_files(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """By their paths in the workshop's folder."""
    paths = {entry: PurePosixPath(entry.filename) for entry in archive.infolist()}
    return {
        str(path.relative_to(library.FOLDER)): zips.read(archive, entry)
        for entry, path in paths.items()
        if path.is_relative_to(library.FOLDER) and path.suffix == ".toml"
    }


def _restore_tables(store: Store, archive: zipfile.ZipFile, name: str) -> Merged:
    """Opening the backup's database as a store brings it up to date."""
    with TemporaryDirectory() as folder:
        file = Path(folder, FILE_NAME)
        file.write_bytes(zips.read(archive, archive.getinfo(FILE_NAME)))
        _check_database(file)
        try:
            theirs = Store(file.parent, exclusive=True)
        except BadFile as error:
            raise BadFile(str(error).replace(str(file), name)) from error
        with contextlib.closing(theirs):
            if theirs.layout() != store.layout():
                raise bad_file(name, _NO_BACKUP)
            return store.take_in(theirs)


def _check_database(file: Path) -> None:
    """A view or a trigger is a program, and ours have none."""
    with contextlib.closing(sqlite3.connect(file)) as db:
        kinds = {kind for [kind] in db.execute("SELECT type FROM sqlite_master")}
        if kinds != {"table", "index"} or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
