"""deploy/, with no container engine: its commands and its proxy run natively, on loopback."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx
import yaml

from servers.node import TUOMARI, Node
from servers.ports import free_port
from tests.needs import ROOT, missing
from tests.operating import eventually, streamed
from tests.plays import note
from tests.site import Site, on_postgres

DEPLOY = ROOT / "deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text().replace("\\\n", " ")


def program(name):
    path = os.pathsep.join([str(ROOT / ".tools/bin"), os.environ["PATH"], "/usr/sbin"])
    return shutil.which(name, path=path) or missing(name)


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def instructions(word):
    return re.findall(rf"^{word} (.*)", DOCKERFILE, re.MULTILINE)


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


def is_healthy(node):
    (check,) = instructions("HEALTHCHECK")
    _, *arguments = json.loads(replaced(check.partition("CMD")[2], {"8000": node.port}))
    return run(sys.executable, *arguments).returncode == 0


@contextmanager
def proxy(folder, nodes):
    """nginx with the shipped configuration, but for its addresses and paths. Gives a client."""
    plain, secure, certificate = free_port(), free_port(), folder / "fullchain.pem"
    run(
        *(program("openssl"), "req", "-x509", "-nodes", "-newkey", "ed25519", "-subj", "/CN=test"),
        *("-addext", "subjectAltName=IP:127.0.0.1"),
        *("-keyout", folder / "privkey.pem", "-out", certificate),
        check=True,
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    changes = {
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "/etc/nginx/tls": folder,
        "http {": "http {" + "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds),
        **{f"node{n}:8000": f"127.0.0.1:{node.port}" for n, node in enumerate(nodes, 1)},
    }
    (folder / "nginx.conf").write_text(replaced((DEPLOY / "nginx.conf").read_text(), changes))
    alone = f"daemon off; master_process off; pid {folder}/nginx.pid;"
    nginx = subprocess.Popen([program("nginx"), "-c", folder / "nginx.conf", "-g", alone])
    trust = ssl.create_default_context(cafile=certificate)
    try:
        with httpx.Client(
            base_url=f"https://127.0.0.1:{secure}", verify=trust, trust_env=False, timeout=60
        ) as http:
            health = f"http://127.0.0.1:{plain}/health"
            eventually(lambda: http.get(health).is_success, despite=[httpx.TransportError])
            assert http.get(f"{health}/live").headers["Location"].startswith("https://")
            yield http
    finally:
        nginx.kill()
        nginx.wait()


def test_the_image_s_build_steps_give_a_working_command(tmp_path):
    for line in instructions("COPY"):
        *sources, target = line.split()
        for source in () if line.startswith("--from") else sources:
            copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
            copy(ROOT / source, tmp_path / target)
    (sync,) = (line.split()[1:] for line in instructions("RUN") if line.startswith("uv "))
    installed = tmp_path / "installed"
    variables = {"UV_PROJECT_ENVIRONMENT": str(installed), "UV_PYTHON": sys.executable}

    built = run(program("uv"), *sync, cwd=tmp_path, env=os.environ | variables)

    assert built.returncode == 0, built.stderr
    (entry,) = json.loads(instructions("ENTRYPOINT")[0])
    judged = run(installed / "bin" / entry, "judge", ROOT / "examples/live.yaml")
    assert "Final score" in judged.stdout, judged.stderr


@on_postgres
def test_two_nodes_run_the_image_s_command_behind_the_tls_proxy(db, tmp_path):
    serve, *options = json.loads(replaced(instructions("CMD")[0], {"0.0.0.0": "127.0.0.1"}))
    assert serve == "serve"
    with ExitStack() as stack:
        nodes = [
            stack.enter_context(Node(db, *options, wait=False, access_log=1, trusted_proxies="*"))
            for _ in range(2)
        ]
        for node in nodes:
            node.wait_until_ready()
            assert is_healthy(node)
        http = stack.enter_context(proxy(tmp_path, nodes))
        http.headers["X-Forwarded-For"] = "203.0.113.7"
        site = Site(http, db)
        site.league()
        events = f"{site.match()}/events"

        with http.stream("GET", "/v1/feed/stream", params={"after": 4}) as stream:
            arriving = streamed(stream.iter_lines())
            for id in ("n1", "n2"):
                site.post(events, note(id))
                assert next(event for event in arriving if event["report"] == id)
        eventually(lambda: all(events in node.log() for node in nodes))
        assert not any("203.0.113.7" in node.log() for node in nodes)
        site.get("/metrics", status=404)
        assert site.post(events, note("n3", "x" * 6_000_000), status=413)["status"] == 413

        nodes[0].kill()
        assert not is_healthy(nodes[0])
        for id in ("n3", "n4"):
            site.post(events, note(id))

        nodes[1].kill()
        assert site.post(events, note("n5"), status=503)["type"].endswith(":unavailable")
        assert http.get("/v1/leagues").headers["Access-Control-Allow-Origin"] == "*"


def test_the_compose_file_is_valid_and_has_no_default_password(tmp_path):
    has_plugin = shutil.which("docker") and run("docker", "compose", "version").returncode == 0
    compose = ("docker", "compose") if has_plugin else (program("docker-compose"),)

    def resolved(password):
        variables = os.environ | {"POSTGRES_PASSWORD": password}
        return run(*compose, "-f", DEPLOY / "compose.yaml", "config", env=variables)

    assert "Set POSTGRES_PASSWORD" in resolved("").stderr
    valid = resolved("chosen")
    assert valid.returncode == 0, valid.stderr
    services = yaml.safe_load(valid.stdout)["services"]
    assert [name for name in services if "ports" in services[name]] == ["proxy"]
    upstreams = re.findall(r"server (\w+):8000", (DEPLOY / "nginx.conf").read_text())
    assert upstreams == [name for name in services if "build" in services[name]]


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "tuomari.service"
    text = (DEPLOY / unit.name).read_text()
    unit.write_text(replaced(text, {"/opt/tuomari/bin/tuomari": TUOMARI}))
    verified = run(program("systemd-analyze"), "verify", unit)
    assert verified.returncode == 0, verified.stderr
    assert unit.name not in verified.stderr
