from pathlib import Path

import diskcache

from team import Reply
from team.cache import Entry, ResponseCache
from team.conversations import Context
from tests.scripted import scripted

STOCK = "How many green tea do we have?"


def test_a_repeated_question_comes_from_the_cache_even_after_a_restart(new_team):
    first, second = new_team().ask(STOCK), new_team().ask(STOCK)

    assert (first.cached, second.cached, second.answer) == (False, True, first.answer)


def test_another_store_does_not_get_this_ones_answer(team):
    team.ask(STOCK)

    assert "70 on hand" in team.ask(STOCK, store="12").answer


def test_a_decision_in_another_process_makes_the_answer_stale(new_team):
    team, other = new_team(), new_team()
    id = other.ask("Reorder the green tea").approvals[0].id
    assert "None on order" in team.ask(STOCK).answer

    other.decide(id, "approve")

    assert "60 on order" in team.ask(STOCK).answer


def test_a_cached_answer_still_moves_the_conversation_on(team):
    team.ask(STOCK)

    assert team.ask(STOCK, conversation="one").cached
    assert "70 on hand" in team.ask("and at Hilltop?", conversation="one").answer


def test_a_draft_is_never_cached(team):
    assert [team.ask("Reorder the green tea").cached for _ in range(2)] == [False, False]


def test_an_answer_made_without_a_model_is_not_reused_once_there_is_one(new_team):
    new_team().ask("Compare KET-100 and KET-200")

    assert "Either" in new_team(client=scripted("Either will do.")).ask("Compare KET-100 and KET-200").answer


class TouchesAFile:
    def __reduce__(self):
        return Path.touch, (Path("touched"),)


def test_a_pickle_planted_in_the_cache_is_never_loaded(tmp_path):
    with diskcache.Cache(tmp_path / "cache") as planted:
        planted["key"] = TouchesAFile()
    cache = ResponseCache(tmp_path / "cache")

    assert cache.get("key") is None
    assert not Path("touched").exists()
    cache.close()


def test_the_cache_drops_its_oldest_answers_to_stay_within_its_size(tmp_path, monkeypatch):
    monkeypatch.setattr("team.cache.MOST_BYTES", 500_000)
    reply = Reply(answer="x" * 40_000, status="answered")
    entry = Entry(reply=reply, context=Context(), depends_on_model=False, model=None)
    cache = ResponseCache(tmp_path / "cache")

    for key in range(100):
        cache.put(str(key), entry)

    assert (cache.get("0"), cache.get("99")) == (None, entry)
    cache.close()
    assert sum(path.stat().st_size for path in tmp_path.glob("cache/**/*") if path.is_file()) <= 500_000
