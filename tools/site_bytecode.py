"""Runs in Pyodide, and compiles what each visitor's browser would otherwise compile at every start.

The sources in `packages` become bytecode, and so does what they use of the standard library.
"""

import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

PACKAGES = Path("packages").absolute()
NEVER_USED = (
    *("_pydecimal.py", "_pyrepl", "doctest.py", "http", "imaplib.py", "mailbox.py"),
    *("multiprocessing", "optparse.py", "pdb.py", "pickletools.py", "pydoc.py", "pydoc_data"),
    *("smtplib.py", "unittest", "wsgiref", "xmlrpc"),
)
"""Large parts of the standard library, left out unless starting the tables imports them."""


def bytecode(source: bytes, name: str) -> bytes:
    given, made = Path("/tmp/source.py"), Path("/tmp/source.pyc")
    given.write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    # Only ours keeps its asserts, to behave as the installed edition does.
    optimize = 0 if name.startswith("underhall/") else 2
    py_compile.compile(str(given), str(made), name, True, optimize, unchecked)
    return made.read_bytes()


def compile_packages() -> None:
    for file in list(PACKAGES.rglob("*.py")):
        name = file.relative_to(PACKAGES).as_posix()
        file.with_suffix(".pyc").write_bytes(bytecode(file.read_bytes(), name))
        file.unlink()


def files_in_use() -> set[str]:
    """Starting the tables here also fails the build if a package is missing."""
    sys.path.append(str(PACKAGES))
    importlib.import_module("underhall.worker.main").start("/tmp", "", print, print)
    importlib.import_module("underhall").games()
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


def compile_standard_library(in_use: set[str]) -> None:
    [library] = [path for path in sys.path if path.endswith(".zip")]
    with (
        zipfile.ZipFile(library) as old,
        zipfile.ZipFile("standard-library.zip", "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for entry in old.infolist():
            data = old.read(entry)
            if f"{library}/{entry.filename}" in in_use:
                data = bytecode(data, entry.filename)
                entry = zipfile.ZipInfo(f"{entry.filename}c")
            elif entry.filename.partition("/")[0] in NEVER_USED:
                continue
            new.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    compile_packages()
    compile_standard_library(files_in_use())
