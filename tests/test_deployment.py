"""The Space, the Dockerfile and the Compose file, as far as they can be checked without their platforms."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import httpx
import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from team import Settings
from tests.ui.serving import serving
from ui import DEFAULT_PORT

ROOT = Path(__file__).parents[1]
SPACE = yaml.safe_load((ROOT / "README.md").read_text().split("---\n")[1])
PINS = dict(re.findall(r"^([\w.-]+)==(\S+)", (ROOT / "requirements.txt").read_text(), re.MULTILINE))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def test_the_pins_meet_every_dependency_and_the_spaces_gradio():
    for needed in map(Requirement, PROJECT["dependencies"]):
        assert PINS[canonicalize_name(needed.name)] in needed.specifier
    assert SPACE["sdk_version"] == PINS["gradio"]
    assert len(SPACE["short_description"]) <= 60


def test_the_image_holds_every_package_and_the_same_python_and_driver():
    kept = re.findall(r"^!(\S+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]

    assert set(kept) == {*wheel["packages"], SPACE["app_file"], "requirements.txt"}
    assert f"FROM python:{SPACE['python_version']}-slim" in DOCKERFILE
    assert all(driver in DOCKERFILE for driver in PROJECT["optional-dependencies"]["postgres"])


def test_the_compose_files_settings_are_the_apps_own(monkeypatch):
    dotenv = {"SHELFTALK_LOGINS": "ann:approver:ann-password", "POSTGRES_PASSWORD": "db-password"}
    text = re.sub(
        r"\$\{(\w+):([-?])(.*?)\}",
        lambda found: dotenv[found[1]] if found[2] == "?" else found[3] or "''",
        (ROOT / "compose.yaml").read_text(),
    )
    compose = yaml.safe_load(text)
    app, postgres = compose["services"]["app"], compose["services"]["postgres"]["environment"]
    for name, value in app["environment"].items():
        assert name.removeprefix("SHELFTALK_").lower() in Settings.model_fields
        monkeypatch.setenv(name, str(value))

    settings = Settings.load()

    database = urlsplit(settings.database_url.get_secret_value())
    assert (database.username, database.password) == (
        postgres["POSTGRES_USER"],
        postgres["POSTGRES_PASSWORD"],
    )
    assert {database.hostname, urlsplit(settings.model_url).hostname} <= compose["services"].keys()
    assert compose["services"]["pull-model"]["command"] == ["pull", settings.model]
    assert (list(settings.users), settings.api_token, app["deploy"]["replicas"]) == (["ann"], None, 2)
    assert app["volumes"] == ["home:" + re.search(r"SHELFTALK_HOME=(\S+)", DOCKERFILE)[1]]
    assert "SHELFTALK_MODEL_SECONDS" in app["environment"]
    assert "trusted_proxies static private_ranges" in compose["configs"]["proxy"]["content"]
    assert f"app {DEFAULT_PORT}" in compose["configs"]["proxy"]["content"]


@pytest.fixture
def space():
    """A copy of the repository and a clean environment, where any user can read them."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        shutil.copytree(ROOT, folder / "app", ignore=shutil.ignore_patterns(".*", "__pycache__"))
        subprocess.run(["uv", "venv", "-q", "--python", "/usr/bin/python3", folder / "env"], check=True)
        packages = ["-r", ROOT / "requirements.txt", f"gradio[oauth,mcp]=={SPACE['sdk_version']}"]
        subprocess.run(["uv", "pip", "install", "-q", "--python", folder / "env", *packages], check=True)
        (folder / "home").mkdir()
        (folder / "home").chmod(0o777)
        yield folder


@pytest.mark.space
def test_a_space_answers_with_no_secret_set(space, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("SHELFTALK_", "XDG_", "HF_HOME", "PYTHON"))]:
        monkeypatch.delenv(name)
    host = "someone-shelftalk.hf.space"
    variables = {
        **{
            "SYSTEM": "spaces",
            "SPACE_ID": "someone/shelftalk",
            "SPACE_HOST": host,
            "GRADIO_SSR_MODE": "true",
        },
        **{"GRADIO_SERVER_NAME": "0.0.0.0", "GRADIO_SERVER_PORT": 0, "HOME": space / "home"},
        # So that no model on this machine is found, as none would be there.
        "SHELFTALK_MODEL": "none",
    }
    as_user = ["setpriv", "--reuid=1000", "--regid=1000", "--clear-groups"] if os.geteuid() == 0 else []
    environment = ["env", "--chdir", space / "app", *(f"{name}={value}" for name, value in variables.items())]
    proxied = {"Host": host, "Origin": f"https://{host}", "X-Forwarded-Proto": "https"}

    with (
        serving(*as_user, *environment, space / "env/bin/python", SPACE["app_file"]) as url,
        httpx.Client(base_url=url.replace("0.0.0.0", "127.0.0.1"), headers=proxied, timeout=90) as browser,
    ):
        page = browser.get("/").raise_for_status()
        reply = browser.post("/chat", json={"message": "How many toilet plungers do we have?"}).json()

    assert url.startswith("http://0.0.0.0:")
    assert "Partitioned" in page.headers["Set-Cookie"]
    assert (reply["status"], "PLG-WC" in reply["answer"]) == ("answered", True)
