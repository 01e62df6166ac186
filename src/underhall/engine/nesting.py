"""Refusing JSON that is nested too deeply, before a decoder meets it.

CPython's decoders stop by themselves, but in a browser they overrun the stack and end the worker.
"""

import re

MAX_DEPTH = 200

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NO_BRACKET = bytes(set(range(256)) - set(b"[]{}"))


def checked(json: str | bytes) -> str | bytes:
    """Gives it back, or raises RecursionError as a decoder would."""
    data = json.encode(errors="replace") if isinstance(json, str) else json
    if data.count(b"[") + data.count(b"{") <= MAX_DEPTH:
        return json
    brackets = _STRING.sub(b"", data).translate(_AS_SQUARE, _NO_BRACKET)
    for _level in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")  # the innermost pairs
    if b"[]" in brackets or brackets.count(b"[") > MAX_DEPTH:
        raise RecursionError
    return json
