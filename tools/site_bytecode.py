"""Runs in Pyodide, and compiles what each visitor's browser would otherwise compile at every start.

The sources in `packages` become bytecode, and so does what they use of the standard library.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

PACKAGES = Path("packages").absolute()
NEVER_USED = (
    *("_pydatetime.py", "_pydecimal.py", "_pyio.py", "_pyrepl", "argparse.py", "bdb.py", "cmd.py"),
    *("compileall.py", "doctest.py", "fileinput.py", "ftplib.py", "http", "imaplib.py"),
    *("mailbox.py", "modulefinder.py", "multiprocessing", "optparse.py", "pdb.py"),
    *("pickletools.py", "plistlib.py", "poplib.py", "profile.py", "pstats.py", "pydoc.py"),
    *("pydoc_data", "smtplib.py", "socketserver.py", "tarfile.py", "timeit.py", "trace.py"),
    *("unittest", "wave.py", "wsgiref", "xmlrpc"),
)
"""Large parts of the standard library, left out unless starting the tables imports them."""
READ_THEIR_TYPES = ("underhall/routes/", "underhall/tables/")
"""A route's parameters are decoded by their annotations."""
UNCHECKED_HASH = (1).to_bytes(4, "little")
"""The flags of a `.pyc` file that is never compared with a source (PEP 552)."""


def bytecode(source: bytes, name: str) -> bytes:
    tree, is_ours = ast.parse(source, name), name.startswith("underhall/")
    if is_ours:
        drop_docstrings(tree)
        if not name.startswith(READ_THEIR_TYPES):
            drop_types_of_functions(tree)
    # Only ours keeps its asserts, to behave as the installed edition does.
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if is_ours else 2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def drop_docstrings(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])


def drop_types_of_functions(tree: ast.Module) -> None:
    """Python compiles a second function for each one that has any."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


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
