"""Prints the JSON Schema of the server's messages, from which the client's types are made."""

import json
from typing import Any

import msgspec

from underhall.server.messages import WIRE_TYPES

# The browser may leave out a default in these; the server sends every field of the others.
_FROM_THE_BROWSER = {"NewTable", "Choose"}


def _draft_7(node: Any) -> Any:
    """The generator knows tuples only in their older spelling."""
    if isinstance(node, list):
        return [_draft_7(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "prefixItems" in node:
        return {
            **{k: v for k, v in node.items() if k != "prefixItems"},
            "items": node["prefixItems"],
        }
    return {key: _draft_7(value) for key, value in node.items()}


def main() -> None:
    references, definitions = msgspec.json.schema_components(WIRE_TYPES)
    for name, definition in definitions.items():
        definition["additionalProperties"] = False
        for field in definition["properties"].values():
            field.pop("default", None)
        if name not in _FROM_THE_BROWSER:
            definition["required"] = list(definition["properties"])
    print(json.dumps(_draft_7({"title": "Wire", "anyOf": list(references), "$defs": definitions})))


if __name__ == "__main__":
    main()
