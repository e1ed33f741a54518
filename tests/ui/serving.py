import re
import socket
import subprocess
import threading
from contextlib import contextmanager

import uvicorn

from tests.ui.callers import app_of


@contextmanager
def serving(*command):
    """Run the app in its own process, yield its address, and then kill it without warning."""
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            for line in process.stderr:
                said += line
                if address := re.search(r"Shelftalk is at (\S+)", line):
                    break
            else:
                raise AssertionError(f"The app did not start:\n{said}")
            yield address[1]
        finally:
            process.kill()


def serving_here(team, port=0, tabs=None):
    """Serve a team from a thread, which is quick, and lets a test look at its orders."""
    return serving_app(app_of(team, tabs=tabs), port)


@contextmanager
def serving_app(app, port=0, **options):
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1, **options)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", port)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield f"http{'s' * config.is_ssl}://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
