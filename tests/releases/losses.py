"""What a later surface has lost or narrowed of an earlier one. Whatever it adds is no loss."""

import re

LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def losses(then, now):
    return [
        *(
            f"{name} is gone"
            for kind in ("names", "variables")
            for name in then[kind]
            if name not in now[kind]
        ),
        *_each("", then["openapi"]["paths"], now["openapi"]["paths"], _path),
        *_schemas(then["openapi"], now["openapi"]),
        *_schema("Settings", then["settings"], now["settings"], sent=True),
        *_each("", then["commands"], now["commands"], _command),
        *_each("", then["python"], now["python"], _python),
    ]


def _each(place, then, now, compare):
    for name, was in then.items():
        here = f"{place} {name}".strip()
        yield from compare(here, was, now[name]) if name in now else [f"{here} is gone"]


def _newly_required(place, then, now):
    for name, each in now.items():
        if each.get("required") and not then.get(name, {}).get("required"):
            yield f"{place} {name} is now required"


def _path(place, then, now):
    return _each(place, then, now, _operation)


def _operation(place, then, now):
    def inputs(operation):
        named = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", ())}
        return named | ({"body": operation["requestBody"]} if "requestBody" in operation else {})

    def needs_token(operation):
        return {} not in operation.get("security", [{}]) and operation["security"] != []

    if then["operationId"] != now["operationId"]:
        yield f"{place} is no longer called {then['operationId']}"
    if needs_token(now) and not needs_token(then):
        yield f"{place} now needs a token"
    yield from _each(place, inputs(then), inputs(now), lambda *both: _content(*both, sent=True))
    yield from _newly_required(place, inputs(then), inputs(now))
    yield from _each(place, then["responses"], now["responses"], lambda *both: _content(*both, sent=False))


def _content(place, then, now, sent):
    yield from _schema(place, then.get("schema", {}), now.get("schema", {}), sent)
    yield from _each(
        place, then.get("content", {}), now.get("content", {}), lambda *both: _content(*both, sent)
    )


def _schemas(then, now):
    schemas = then["components"]["schemas"]
    operations = [operation for path in then["paths"].values() for operation in path.values()]
    sent = _reached([(each.get("requestBody"), each.get("parameters")) for each in operations], schemas)
    settings = [f"#/components/schemas/{name}" for name in schemas if name.endswith("Settings")]
    sent |= _reached(settings, schemas)  # A request's `settings` is a plain object, whatever the game.
    received = _reached([each["responses"] for each in operations], schemas)

    def compare(name, was, found):
        if name in sent:
            yield from _schema(name, was, found, sent=True)
        if name in received or name not in sent:
            yield from _schema(name, was, found, sent=False)

    return dict.fromkeys(_each("", schemas, now["components"]["schemas"], compare))


def _reached(start, schemas):
    names, waiting = set(), [start]
    while waiting:
        found = set(re.findall(r"#/components/schemas/([\w.-]+)", str(waiting.pop()))) - names
        names |= found
        waiting += [schemas[name] for name in found]
    return names


def _alternatives(schema):
    """By the name of each one's type. Enumerations of one type are joined."""
    found = {}
    for each in schema.get("anyOf") or schema.get("oneOf") or [schema]:
        if each is not schema and ("anyOf" in each or "oneOf" in each):
            found |= _alternatives(each)
            continue
        kind = each.get("$ref", "").rpartition("/")[2] or each.get("type", "anything")
        if "const" in each:
            each = each | {"enum": [each["const"]]}
        if "enum" in each and "enum" in found.get(kind, {}):
            each = each | {"enum": found[kind]["enum"] + each["enum"]}
        found[kind] = each
    return found


def _schema(place, then, now, sent):
    """What is `sent` to the server must still be accepted, and the rest must still come as it did."""
    before, after = _alternatives(then), _alternatives(now)
    if sent and "default" in then and then["default"] != now.get("default"):
        yield f"{place} no longer defaults to {then['default']!r}"
    if not sent and "anything" not in before:
        # A new named schema is a new event or game, which programs are told to expect.
        yield from (f"{place} may now be {kind}" for kind in after if kind.islower() and kind not in before)
    for kind, was in before.items():
        if kind in after:
            yield from _values(place, was, after[kind], sent)
            yield from _parts(place, was, after[kind], sent)
        elif not (sent and "anything" in after) and (sent or kind != "anything"):
            yield f"{place} is no longer {kind}"


def _values(place, then, now, sent):
    if "enum" in now:
        yield from (f"{place} has lost {each!r}" for each in then.get("enum", ()) if each not in now["enum"])
    if not sent:
        return
    for word in ("enum", "pattern", *LOWER_BOUNDS, *UPPER_BOUNDS):
        if word in now and (
            word not in then
            or (word in LOWER_BOUNDS and now[word] > then[word])
            or (word in UPPER_BOUNDS and now[word] < then[word])
            or (word == "pattern" and now[word] != then[word])
        ):
            yield f"{place} has a narrower {word}"


def _parts(place, then, now, sent):
    def compare(*both):
        return _schema(*both, sent)

    yield from _each(place, then.get("properties", {}), now.get("properties", {}), compare)
    for word in ("items", "additionalProperties"):
        if isinstance(then.get(word), dict) and isinstance(now.get(word), dict):
            yield from compare(f"{place} {word}", then[word], now[word])
    before, after = set(then.get("required", ())), set(now.get("required", ()))
    if sent:
        yield from (f"{place} {name} is now required" for name in sorted(after - before))
    else:
        left = set(now.get("properties", ()))
        yield from (f"{place} {name} may now be left out" for name in sorted((before - after) & left))


def _command(place, then, now):
    yield from _each(place, then, now, _argument)
    yield from _newly_required(place, then, now)


def _argument(place, then, now):
    yield from (
        f"{place} has another {word}" for word in ("takes_value", "default") if then[word] != now[word]
    )
    if now["choices"] and not (then["choices"] and set(then["choices"]) <= set(now["choices"])):
        yield f"{place} has fewer choices"


def _python(place, then, now):
    if then.get("value") not in (None, now.get("value")):
        yield f"{place} has another value"
    yield from (f"{place} is no {base}" for base in then.get("bases", ()) if base not in now.get("bases", ()))
    for name in now.get("abstract", ()):
        if name not in then.get("abstract", ()):
            yield f"{place} now needs the method {name}"
    yield from _each(place, then.get("members", {}), now.get("members", {}), _python)
    if "parameters" in then:
        yield from _signature(place, then["parameters"], now.get("parameters", []))


def _signature(place, then, now):
    before, after = ({each["name"]: each for each in parameters} for parameters in (then, now))
    for name, was in before.items():
        if (found := after.get(name)) is None:
            yield f"{place} no longer takes {name}"
        elif found["kind"] not in (was["kind"], "POSITIONAL_OR_KEYWORD") or (
            was["kind"] in POSITIONAL and list(before).index(name) != list(after).index(name)
        ):
            yield f"{place} takes {name} in another place"
        elif was["default"] not in (None, found["default"]):
            yield f"{place} has another default for {name}"
    for name, found in after.items():
        if name not in before and found["default"] is None and not found["kind"].startswith("VAR_"):
            yield f"{place} now needs {name}"
