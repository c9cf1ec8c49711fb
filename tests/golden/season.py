"""Playing season.yaml into a site."""

from pathlib import Path

import yaml

LEAGUES = ("mud", "felt")


def play(site):
    """Gives each JSON write as {path, body, answer}."""
    writes = []
    for step in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()):
        ((below, sent),) = step.items()
        path = f"/v1/leagues{below}"
        if isinstance(sent, str):
            uploaded = site.http.post(path, content=sent, headers=site.headers())
            assert uploaded.status_code == 200, uploaded.text
            continue
        for fields in sent if isinstance(sent, list) else [sent]:
            body = {"id": f"s{len(writes)}", **fields}
            writes.append({"path": path, "body": body, "answer": site.post(path, body)})
    return writes
