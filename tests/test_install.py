"""Shelftalk installed away from its checkout, as a user would install it."""

import subprocess
from pathlib import Path

import httpx
import pytest

from tests.ui.serving import serving

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[1]


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def wheel():
    run("uv", "build", "--quiet", "--out-dir", "dist", ROOT)
    return next(Path("dist").glob("*.whl"))


@pytest.mark.parametrize("package", [wheel, lambda: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_the_installed_command_asks_and_serves_on_the_demo_shop(package):
    run("uv", "venv", "--quiet", "env")
    run("uv", "pip", "install", "--quiet", "--python", "env", "-c", ROOT / "requirements.txt", package())
    shelftalk = Path("env/bin/shelftalk").absolute()

    assert "(PLG-WC): **" in run(shelftalk, "ask", "How many toilet plungers do we have?")
    with serving(shelftalk, "serve", "--port", "0") as url:
        assert "Shelftalk" in httpx.get(url, timeout=60).text
        reply = httpx.post(
            f"{url}/chat", json={"message": "How many toilet plungers do we have?"}, timeout=60
        )
        assert "(PLG-WC): **" in reply.json()["answer"]
