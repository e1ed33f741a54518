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


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize(
    "platform", ["x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-manylinux_2_28"]
)
def test_every_dependency_has_a_wheel(python, platform, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "15.0")
    project = ROOT / "pyproject.toml"
    target = ["--python-version", python, "--python-platform", platform, "--only-binary", ":all:"]

    assert "onnxruntime==" in run("uv", "pip", "compile", "-q", project, "--group", f"{project}:dev", *target)
