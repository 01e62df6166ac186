"""What passes on a line between a page and the worker, as MessagePack.

A line carries many requests and screens, each under a number that the page gives it. The client's
twin of this is `site/frames.ts`.
"""

from typing import Annotated

from msgspec import Meta, Struct, msgpack

from underhall.engine.referee import Id


class _Frame(Struct, tag_field="kind", tag=str.lower, forbid_unknown_fields=True):
    id: Annotated[int, Meta(ge=0)]


class Ask(_Frame):
    method: Id
    address: str
    """A route's path, and its query."""
    key: Id
    language: Id
    body: bytes


class Answer(_Frame):
    status: int
    body: bytes


class Open(_Frame):
    """Puts a screen at a table."""

    table: Id
    hello: str


class Text(_Frame):
    """A message from a screen, or to it."""

    text: str


class Close(_Frame):
    pass


FromPage = Ask | Open | Text | Close
ToPage = Answer | Text | Close


class _AnyFrame(Struct, forbid_unknown_fields=True):
    kind: str
    id: int
    method: str = ""
    address: str = ""
    key: str = ""
    language: str = ""
    body: bytes = b""
    table: str = ""
    hello: str = ""
    text: str = ""


def decode(data: bytes) -> FromPage:
    # Looking for the tag would follow any nesting, and in a browser that overruns the stack.
    msgpack.decode(data, type=_AnyFrame)
    frame: FromPage = msgpack.decode(data, type=FromPage)
    return frame
