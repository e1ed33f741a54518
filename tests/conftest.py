import os
import shutil
from uuid import uuid4

import pytest
from hypothesis import settings

from team import Team
from tests import hardware_shop
from tests.corner_shop import write_corner_shop
from tools.shop.snapshots import Snapshots

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test sees the developer's settings, orders or language model."""
    for name in [name for name in os.environ if name.startswith("SHELFTALK_") and "_TEST_" not in name]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SHELFTALK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SHELFTALK_MODEL", "none")
    # A scripted server has no answers for the test that a new model would sit.
    monkeypatch.setenv("SHELFTALK_MODEL_SIZE", "large")
    monkeypatch.delenv("OLLAMA_HOST", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def any_database(request, monkeypatch, _own_settings):
    if request.param == "postgres":
        monkeypatch.setenv("SHELFTALK_DATABASE_URL", os.environ["SHELFTALK_TEST_DATABASE_URL"])
        monkeypatch.setenv("SHELFTALK_SHOP", uuid4().hex)


@pytest.fixture
def files(tmp_path):
    return write_corner_shop(tmp_path / "corner-shop")


@pytest.fixture(scope="session")
def _imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("imported")
    Snapshots(folder / "snapshots").add(write_corner_shop(folder / "corner-shop"))
    return folder


@pytest.fixture
def new_team(request, tmp_path, _imported):
    """Start teams on the corner shop. They share one home, as a restarted app would."""
    started = []
    if "files" in request.fixturenames:
        files = request.getfixturevalue("files")
    else:
        # A test that cannot edit the files need not wait for their import.
        files = _imported / "corner-shop"
        shutil.copytree(_imported / "snapshots", tmp_path / "home/snapshots")

    def start(data=files, **options):
        started.append(Team(data, **options))
        return started[-1]

    yield start
    for team in started:
        team.close()


@pytest.fixture
def team(new_team):
    return new_team()


@pytest.fixture
def hardware(new_team, monkeypatch, _imported):
    """A team on the uploads of `hardware_shop`. The corner shop stands in for the demo."""
    monkeypatch.setattr("team.storage.Storage.demo_folder", _imported / "corner-shop")
    return hardware_shop.opened(new_team)


@pytest.fixture
def desk(team):
    """What a tool is given: the corner shop, as seen from store 11."""
    return team.desk()


@pytest.fixture
def overrides(tmp_path):
    def write(text):
        path = tmp_path / "agents.yaml"
        path.write_text(text)
        return path

    return write
