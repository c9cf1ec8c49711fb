"""Playing season.yaml into a site."""

from pathlib import Path

import yaml


def steps():
    """Each write as its path and its body, which is JSON or the text of a file."""
    count = 0
    for step in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()):
        ((below, sent),) = step.items()
        for body in sent if isinstance(sent, list) else [sent]:
            count += 1
            yield (
                f"/v1/leagues{below}",
                body if isinstance(body, str) else {"id": f"s{count}"} | body,
            )


def play(site):
    for path, body in steps():
        answer = send(site, path, body, site.tokens["commissioner"])
        assert answer.is_success, (path, answer.text)


def send(site, path, body, token):
    """A GET when there is no body."""
    sent = {"content": body} if isinstance(body, str) else {"json": body}
    method = "GET" if body is None else "POST"
    return site.http.request(method, path, headers=site.headers(token), **sent)
