"""A real Caddy with deploy/Caddyfile, on plain HTTP, since it would ask a public authority for its certificate."""

import shutil

from tests.operating.nginx import CONFIGURATION, proxy


def caddy(folder, port, upstream_port):
    program = shutil.which("caddy")
    assert program, "These tests need Caddy, which scripts/test --all installs."
    folder.mkdir()
    site = CONFIGURATION.with_name("Caddyfile").read_text().replace("site:8000", f"127.0.0.1:{upstream_port}")
    (folder / "Caddyfile").write_text("{\nadmin off\ndefault_bind 127.0.0.1\n}\n" + site)
    return proxy([program, "run"], folder, port, env={"DOMAIN": f"http://127.0.0.1:{port}", "HOME": str(folder)})
