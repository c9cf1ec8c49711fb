"""An answer as it is frozen, and how a later one may differ from it."""

import csv
import io
import json


def kept(response):
    """What a program may lean on. Of a page that is its address, and not its text."""
    media_type = response.headers["content-type"].partition(";")[0]
    answer = {"status": response.status_code, "media_type": media_type}
    if media_type == "application/json":
        answer["json"] = response.json()
    elif media_type == "application/problem+json":
        answer["json"] = {k: v for k, v in response.json().items() if k not in ("title", "detail")}
    elif media_type == "text/csv":
        rows = csv.reader(io.StringIO(response.text))
        answer["rows"] = [{str(column): cell for column, cell in enumerate(row)} for row in rows]
    elif media_type == "application/x-ndjson":
        answer["text"] = response.text
    return answer


def changes(old, new, where=""):
    """Every difference but a field, or a last column, that was added."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key in new:
                yield from changes(old[key], new[key], f"{where}.{key}")
            else:
                yield f"{where}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(*pair, f"{where}[{index}]")
    elif old != new and all(str(cell).startswith('{"') for cell in (old, new)):
        yield from changes(json.loads(old), json.loads(new), where)  # An object in a CSV cell.
    elif (type(old), old) != (type(new), new):
        yield f"{where} was {json.dumps(old):.200} and is {json.dumps(new):.200}"
