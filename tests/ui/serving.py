import re
import subprocess
from contextlib import contextmanager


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
