"""A type's outline: each field's path, with the kinds of value that it may hold."""

import json
from collections import defaultdict

from pydantic import TypeAdapter


def outline(type):
    schema = TypeAdapter(type).json_schema()
    return _outline(schema, schema.get("$defs", {}))


def outlines_by_tag(part, union):
    """One for each `type` of a union of events or actions, under a name such as `event card_dealt`."""
    schema = TypeAdapter(union).json_schema()
    definitions = schema.get("$defs", {})
    found = {}
    for member in _alternatives(schema, definitions):
        tag = member["properties"]["type"]
        fields = {name: field for name, field in member["properties"].items() if name != "type"}
        for name in tag.get("enum") or [tag["const"]]:
            found[f"{part} {name}"] = _outline(member | {"properties": fields}, definitions)
    return found


def _alternatives(schema, definitions):
    if "$ref" in schema:
        yield from _alternatives(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    elif members := schema.get("anyOf") or schema.get("oneOf"):
        for member in members:
            yield from _alternatives(member, definitions)
    else:
        yield schema


def _outline(schema, definitions):
    kinds = defaultdict(set)

    def visit(schema, path, within=""):
        for each in _alternatives(schema, definitions):
            if each.get("type") == "array":
                for item in each.get("prefixItems") or [each.get("items", {})]:
                    visit(item, path, within + "list of ")
            elif "enum" in each or "const" in each:
                kinds[path] |= {within + json.dumps(value) for value in each.get("enum") or [each["const"]]}
            else:
                kinds[path].add(within + each.get("type", "anything"))
                for name, field in each.get("properties", {}).items():
                    visit(field, f"{path}.{name}".lstrip("."))

    visit(schema, "")
    return {path: " | ".join(sorted(found)) for path, found in kinds.items() if path}


def uncovered_changes(then, now, upgrades):
    """What differs between two outlines that none of these upgrades can have seen to."""

    def holder(path):
        return path.rpartition(".")[0]

    touched = {upgrade.path for upgrade in upgrades if upgrade.path}
    for path in sorted(then.keys() | now.keys()):
        if any(f"{path}.".startswith(f"{other}.") for other in touched):
            continue
        if path in then and path in now:
            # A field may take more kinds of value than it did, but not fewer.
            if lost := set(then[path].split(" | ")) - set(now[path].split(" | ")):
                yield f"{path} no longer takes {' or '.join(sorted(lost))}: add converted({path!r}, ...)"
        elif holder(path) in map(holder, touched):
            continue  # A rename or a rewrite may explain it. Reading the golden rows tells.
        elif not holder(path) or (holder(path) in then and holder(path) in now):
            if path in now:
                yield f"{path} is new: add added({path!r}, value), or renamed(old, ...)"
            else:
                yield f"{path} is gone: add removed({path!r}), or renamed({path!r}, new)"
