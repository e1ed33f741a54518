import pytest

from tests.ui.callers import app_of, caller


@pytest.fixture
def call(team):
    with caller(app_of(team)) as client:

        def called(action, **fields):
            data = [{"action": action, "browser": "b" * 32, "fields": fields}]
            return client.post("/gradio_api/run/page", json={"data": data}).json()["data"][0]

        yield called
