"""JSON schemas boiled down to what a program depends on, and what a later one has lost of that.

A shape is one of:

    string | null | 'rock'     types and literal values, any of which will do
    {name: shape, ...}         an object. `name?` may be left out, and `name?=1` has a default
    {"[]": shape}              an array, as `{"*": shape}` is a map and `{"0": shape, ...}` a tuple
    [shape, ...]               a union

Schemas' names, wording and bounds are no part of it.
"""

import json


class Shapes:
    """Of one document. Each definition is resolved once, so that YAML can write it once."""

    def __init__(self, definitions):
        self._definitions = definitions
        self.named = {}
        self._begun = set()

    def of(self, schema):
        if not isinstance(schema, dict):
            return "any"
        if "$ref" in schema:
            return self._definition(schema["$ref"].rpartition("/")[2])
        if parts := schema.get("anyOf") or schema.get("oneOf"):
            return _union([self.of(part) for part in parts])
        if "const" in schema or "enum" in schema:
            values = schema.get("enum") or [schema["const"]]
            return _union(["null" if value is None else f"'{value}'" for value in values])
        if "properties" in schema:
            required = schema.get("required", ())
            return {
                field(name, name in required, part.get("x-default", part.get("default"))): self.of(
                    part
                )
                for name, part in schema["properties"].items()
            }
        if "prefixItems" in schema:
            return {str(index): self.of(part) for index, part in enumerate(schema["prefixItems"])}
        if "items" in schema:
            return {"[]": self.of(schema["items"])}
        values = [*schema.get("patternProperties", {}).values(), schema.get("additionalProperties")]
        if isinstance(values[0], dict) and values[0]:
            return {"*": self.of(values[0])}
        return schema.get("type", "any")

    def _definition(self, name):
        if name not in self._begun:
            self._begun.add(name)
            self.named[name] = self.of(self._definitions[name])
        # One that holds itself is not named yet.
        return self.named.get(name, "any")


def field(name, is_required, default=None):
    if is_required:
        return name
    is_plain = isinstance(default, bool | int | float | str)
    return f"{name}?={json.dumps(default)}" if is_plain else f"{name}?"


def _union(shapes):
    words = " | ".join(shape for shape in shapes if isinstance(shape, str))
    parts = [shape for shape in shapes if not isinstance(shape, str)] + ([words] if words else [])
    return parts[0] if len(parts) == 1 else parts


def losses(old, new, where, *, sent):
    """What `new` lacks of `old`. What is `sent`, or was stored, must also need nothing more."""
    found = []
    for was in _alternatives(old):
        if not sent and _is_told_more_exactly(was, new):
            continue
        tries = [_losses(was, now, where, sent) for now in _alternatives(new) if _akin(was, now)]
        name = was if isinstance(was, str) else _tag(was) or "its object"
        found += min(tries, key=len, default=[f"{where}: {name} is gone"])
    return found


def _alternatives(shape):
    if isinstance(shape, list):
        return [alternative for part in shape for alternative in _alternatives(part)]
    return shape.split(" | ") if isinstance(shape, str) else [shape]


def _tag(shape):
    """What tells an object from the others in its union."""
    tag = shape.get("type", shape.get("op"))
    return tag if isinstance(tag, str) and tag.startswith("'") and " | " not in tag else ""


def _akin(was, now):
    if isinstance(was, dict):
        return isinstance(now, dict) and (not _tag(was) or _tag(now) in ("", _tag(was)))
    if was == "any" or now == "any":
        return True
    if isinstance(now, dict):
        return was == ("array" if {"[]", "0"} & now.keys() else "object")
    return was == now or (now == "string" and was.startswith("'"))


def _is_told_more_exactly(was, new):
    """An answer may prove never to be null, to be one of a few strings, or to have known keys."""
    present = _alternatives(new)
    if isinstance(was, dict):
        return "*" in was and all(isinstance(now, dict) and "*" not in now for now in present)
    return was == "null" or (was == "string" and any(str(now)[0] == "'" for now in present))


def _losses(was, now, where, sent):
    if isinstance(was, str):
        return []
    where += f"({tag})" if (tag := _tag(was)) else ""
    before, after = _fields(was), _fields(now)
    found = []
    for name, (was_required, default, shape) in before.items():
        if name not in after:
            found.append(f"{where}.{name} is gone")
            continue
        is_required, present_default, present = after[name]
        if sent and not (was_required or is_required) and default != present_default:
            found.append(f"{where}.{name} has another default")
        found += losses(shape, present, f"{where}.{name}", sent=sent)
    for name, (is_required, *_) in after.items():
        if sent and is_required and not (name in before and before[name][0]):
            found.append(f"{where}.{name} is now required")
    return found


def _fields(shape):
    """By name: whether it is required, its default and its shape."""
    keys = ((*key.partition("?"), part) for key, part in shape.items())
    return {name: (not optional, default, part) for name, optional, default, part in keys}
