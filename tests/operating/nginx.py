"""A real nginx with deploy/nginx.conf, changed only in its addresses and its certificate."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.client import PATIENCE, eventually

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"


def public_url(port):
    return f"https://127.0.0.1:{port}/games"


@contextmanager
def nginx(folder, port, upstream_ports, without=None):
    """`without` is a line to leave out."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "These tests need nginx, which scripts/test --all installs."
    folder.mkdir()
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    subprocess.run(
        f"{certify} -keyout privkey.pem -out fullchain.pem".split(), cwd=folder, check=True, capture_output=True
    )
    site = CONFIGURATION.read_text().replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("/etc/letsencrypt/live/example.org", str(folder))
    site, upstreams = re.subn(r"(?<=127\.0\.0\.1:)800(\d)\b", lambda found: str(upstream_ports[int(found[1])]), site)
    assert upstreams == len(upstream_ports)
    if without:
        assert without in site
        site = site.replace(without, "")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(main)

    with proxy([program, "-p", folder, "-c", "nginx.conf", "-e", "errors"], folder, port):
        yield


@contextmanager
def proxy(command, folder, port, **options):
    def listening():
        assert process.poll() is None, (folder / "errors").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with (folder / "errors").open("a") as errors:
        process = subprocess.Popen(command, cwd=folder, stderr=errors, **options)
    try:
        eventually(listening, "the proxy to start")
        yield
    finally:
        process.terminate()
        process.wait(PATIENCE)
