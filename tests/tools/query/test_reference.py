import pytest

from evals.random_queries import differences, random_shop


@pytest.mark.parametrize("seed", [0, 1])
def test_random_queries_agree_with_plain_pandas(new_team, seed):
    desk = new_team(random_shop(seed)).desk()

    assert [found for found in differences(desk, seed, count=30) if found] == []
