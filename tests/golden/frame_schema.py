#!/usr/bin/env python3
"""Reads docs/frame.schema.json. Run by itself, it writes the reference of docs/programs/frames.md from that."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parents[2] / "docs"
GUIDE = DOCS / "programs/frames.md"
MARK = "<!-- The rest is made from frame.schema.json by tests/golden/frame_schema.py. -->\n"

Schema = dict[str, Any]
SCHEMA: Schema = json.loads((DOCS / "frame.schema.json").read_text(encoding="utf-8"))
DEFINITIONS: dict[str, Schema] = SCHEMA["$defs"]


def name_in(reference: Schema) -> str:
    return str(reference["$ref"]).removeprefix("#/$defs/")


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        return "id" if name_in(schema) == "id" else f"[{name_in(schema)}](#{name_in(schema)})"
    if "const" in schema:
        return f"`{json.dumps(schema['const'])}`"
    if "oneOf" in schema:
        return " or ".join(map(type_of, schema["oneOf"]))
    return f"list of {type_of(schema['items'])}" if schema["type"] == "array" else str(schema["type"])


def body_of(schema: Schema) -> list[str]:
    lines = [schema["description"], ""]
    fields = {name: field for name, field in schema.get("properties", {}).items() if "description" in field}
    if fields:
        usual = {*schema.get("required", [])}
        for first, others in schema.get("dependentRequired", {}).items():
            usual |= {first, *others}
        lines += ["| Field | Type | Meaning |", "|---|---|---|"]
        for name, field in fields.items():
            lines.append(f"| `{name}`{'' if name in usual else '?'} | {type_of(field)} | {field['description']} |")
    elif "enum" in schema:
        lines += ["| Value | Meaning |", "|---|---|"]
        lines += [f"| `{value}` | {schema['x-enumDescriptions'][value]} |" for value in schema["enum"]]
    elif isinstance(schema.get("additionalProperties"), dict):
        lines.append(f"Each member is a {type_of(schema['additionalProperties'])}.")
    else:
        return lines
    return [*lines, ""]


def reference() -> str:
    events = [name_in(choice) for choice in DEFINITIONS["event"]["oneOf"]]
    enums = [name for name, schema in DEFINITIONS.items() if "enum" in schema]
    lines = ["", "## The frame", "", *body_of(SCHEMA), "## Objects", ""]
    for name, schema in DEFINITIONS.items():
        if name not in ("event", *events, *enums):
            lines += [f"### {name}", "", *body_of(schema)]
    lines += ["## Event", "", *body_of(DEFINITIONS["event"])]
    for name in events:
        lines += [f"### Type `{DEFINITIONS[name]['properties']['type']['const']}`", "", *body_of(DEFINITIONS[name])]
    lines += ["## Values", ""]
    for name in enums:
        lines += [f"### {name}", "", *body_of(DEFINITIONS[name])]
    return "\n".join(lines)


def guide() -> str:
    """The page as it should be."""
    return GUIDE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + reference()


if __name__ == "__main__":
    GUIDE.write_text(guide(), encoding="utf-8")
