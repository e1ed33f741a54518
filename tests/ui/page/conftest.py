from functools import partial

import pytest

from tests.ui.callers import act, app_of, caller


@pytest.fixture
def call(team):
    with caller(app_of(team)) as client:
        yield partial(act, client)
