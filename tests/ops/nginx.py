"""Debian's nginx on loopback, in front of a room."""

import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import missing
from tests.support.server import wait_until

HOSTING_PAGE = Path(__file__).parents[2] / "docs/hosting.md"
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server { listen 127.0.0.1:PORT; LOCATIONS }
}
"""


def documented(server):
    """The configuration that the manual prints."""
    printed = re.search(r"```nginx\n(.*?)```", HOSTING_PAGE.read_text(), re.DOTALL)[1]
    return printed.replace("http://127.0.0.1:8000", server.url)


def plain(server):
    """The least that anyone writes: it takes the sub-path off, and passes on no upgrade and no host."""
    return f"location /arcade/ {{ proxy_pass {server.url}/; }}"


@contextmanager
def nginx(port, locations):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        missing("nginx is not installed")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "nginx.conf"
        file.write_text(CONFIGURATION.replace("PORT", str(port)).replace("LOCATIONS", locations))
        with subprocess.Popen([program, "-p", folder, "-c", file, "-e", "stderr"]) as process:

            def listens():
                assert process.poll() is None, "nginx stopped"
                with socket.socket() as probe:
                    return probe.connect_ex(("127.0.0.1", port)) == 0

            try:
                wait_until(listens, "nginx listens")
                yield f"http://127.0.0.1:{port}/arcade"
            finally:
                process.terminate()
