"""Prints the JSON Schema of the server's messages, from which the client's types are made."""

import json
from typing import Any, get_args

import msgspec

from underhall.tables.messages import WIRE_TYPES, Reply, Request

# The browser may leave out a default in these; the server sends every field of the others.
_FROM_THE_BROWSER = {"NewTable", "Choose", "Invite", "NewWork"}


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


def _reference(name: str) -> dict[str, str]:
    return {"$ref": f"#/$defs/{name}"}


def main() -> None:
    references, definitions = msgspec.json.schema_components(WIRE_TYPES)
    for name, definition in definitions.items():
        definition["additionalProperties"] = False
        for field in definition["properties"].values():
            field.pop("default", None)
        if name not in _FROM_THE_BROWSER:
            definition["required"] = list(definition["properties"])
    for name, union in (("Request", Request), ("Reply", Reply)):
        definitions[name] = {"anyOf": [_reference(kind.__name__) for kind in get_args(union)]}
    wire = [*references, _reference("Request"), _reference("Reply")]
    print(json.dumps(_draft_7({"title": "Wire", "anyOf": wire, "$defs": definitions})))


if __name__ == "__main__":
    main()
