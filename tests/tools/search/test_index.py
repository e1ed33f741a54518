"""The index that every search stands on: its words, its store and its background build."""

import gc
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from team.core.toolbox import DeskTool
from tools.errors import UnclearError
from tools.functions.products.finding import STILL_INDEXING, find_product_details_by_description
from tools.search import meaning
from tools.search.factory import search_tool
from tools.search.index import TextIndex
from tools.search.products import search_skus
from tools.text.concordance import Concordance
from tools.text.encoder import Encoder
from tools.text.terms import JOINERS, stem, words

TITLES = [
    "Steel Wheelbarrow",
    "Lawn Mower X200",
    "Lawn Mower X300",
    "Pocket Flashlight",
    "Pine Board 2 in. x 4 in.",
    "Pine Board 4 in. x 2 in.",
    "Trash Can",
    "Trash Bags",
    "Pipe Insulation",
]


def best(index, query):
    return TITLES[index.search(query)[0].position]


def built(titles, folder):
    index = TextIndex(titles, folder)
    index.meaning.wait()
    return index


@pytest.fixture
def embedded(monkeypatch):
    """Every text that the encoder is given."""
    texts, sentences = [], Encoder.sentences
    monkeypatch.setattr(
        Encoder, "sentences", lambda self, batch: texts.extend(batch) or sentences(self, batch)
    )
    return texts


@pytest.fixture
def held_build(monkeypatch):
    """Treat every build as long, and hold it until the event is set."""
    release, write = threading.Event(), meaning.VectorStore.write
    monkeypatch.setattr(meaning, "BRIEF_CHARACTERS", 0)
    monkeypatch.setattr(meaning.VectorStore, "write", lambda *given: release.wait(30) and write(*given))
    yield release
    release.set()


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("wheel barrow", "Steel Wheelbarrow"),
        ("lawnmower x300", "Lawn Mower X300"),
        ("flashlihgt", "Pocket Flashlight"),
        ("torch", "Pocket Flashlight"),
        ("4x2 inch board", "Pine Board 4 in. x 2 in."),
        ("2x4 board", "Pine Board 2 in. x 4 in."),
        ("trash can", "Trash Can"),
        ("pipeinsulaton", "Pipe Insulation"),
        ("something to see with at night", "Pocket Flashlight"),
    ],
)
def test_a_title_is_found_however_it_is_spelt_split_or_called(tmp_path, query, title):
    assert best(built(TITLES, tmp_path), query) == title


@given(st.lists(st.text("ab 1.", max_size=12), max_size=6))
def test_a_concordance_knows_exactly_which_texts_hold_a_word(texts):
    concordance = Concordance(texts)
    split = [[stem(word) for word in words(text, JOINERS)] for text in texts]

    for term in {term for own in split for term in own}:
        assert concordance.has(concordance.places(term)).tolist() == [term in own for own in split]


@pytest.mark.parametrize("query", ["", "?", "\0", "the", "1/0", "(a", "x" * 2000])
def test_a_query_without_words_still_ranks(desk, query):
    assert len(search_skus(desk.shop, query)) == 7


def test_a_code_ranks_first(desk):
    assert search_skus(desk.shop, "dsc001")[0] == "DSC-001"


def test_only_changed_texts_are_embedded_again(tmp_path, embedded):
    built(TITLES, tmp_path)
    embedded.clear()

    built([*TITLES[1:], "Tin Lantern"], tmp_path)

    assert embedded == ["Tin Lantern"]


@pytest.mark.parametrize("damage", [lambda old: b"nonsense" * 999, lambda old: old[: len(old) // 2]])
def test_a_damaged_file_is_replaced(tmp_path, embedded, damage):
    built(TITLES, tmp_path)
    path = tmp_path / "vectors.sqlite"
    path.write_bytes(damage(path.read_bytes()))

    assert best(built(TITLES, tmp_path), "torch") == "Pocket Flashlight"
    embedded.clear()
    built(TITLES, tmp_path)
    assert embedded == []


def test_a_damaged_vector_is_embedded_again(tmp_path, embedded):
    built(TITLES, tmp_path)
    with closing(sqlite3.connect(tmp_path / "vectors.sqlite", isolation_level=None)) as database:
        database.execute("UPDATE vectors SET vector = ? WHERE rowid = 1", [b"\x55" * 768])
    embedded.clear()

    built(TITLES, tmp_path)

    assert len(embedded) == 1


def test_search_works_on_a_full_disk(tmp_path, monkeypatch):
    connect = sqlite3.connect

    def connect_with_no_room(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 3")
        return database

    monkeypatch.setattr(sqlite3, "connect", connect_with_no_room)

    assert best(built(TITLES, tmp_path), "torch") == "Pocket Flashlight"
    assert np.isnan(meaning.VectorStore(tmp_path).read(TITLES)).all()


def test_the_store_keeps_only_its_newest_vectors(tmp_path, monkeypatch):
    monkeypatch.setattr(meaning, "MOST_KEPT", 2)
    vectors = meaning.VectorStore(tmp_path)
    for text in "abc":
        vectors.write([text], np.eye(1, 384, dtype=np.float32))

    assert np.isnan(vectors.read(["a", "b", "c"])[:, 0]).tolist() == [True, False, False]


def test_words_answer_until_the_index_is_built(desk, team, held_build):
    team.prepare_shop()

    early = find_product_details_by_description(desk, "something to remove limescale")
    assert (early.skus(), early.note) == (["DSC-001"], STILL_INDEXING)
    with pytest.raises(UnclearError, match="still being indexed") as missed:
        find_product_details_by_description(desk, "bicycle")
    assert "don't carry" not in str(missed.value)

    held_build.set()
    search_skus(desk.shop, "tea")
    assert find_product_details_by_description(desk, "something to remove limescale").note == ""


def test_an_index_that_nobody_holds_stops_building(tmp_path, held_build, embedded):
    before = set(threading.enumerate())
    TextIndex([f"Lantern number {number}" for number in range(2000)], tmp_path)
    gc.collect()
    held_build.set()
    for thread in set(threading.enumerate()) - before:
        thread.join()

    assert len(embedded) < 200


def test_two_commands_that_end_in_the_middle_of_a_build_exit_cleanly_and_keep_their_work(tmp_path):
    script = """if True:
        import pathlib, sys, time
        from tools.search.index import TextIndex
        from tools.search.meaning import VectorStore
        folder, titles = pathlib.Path(sys.argv[1]), [f"Lantern {n}" for n in range(90_000)]
        index = TextIndex(titles, folder)
        while not VectorStore(folder).read(titles[:1])[0, 0] < 2:
            time.sleep(0.05)
        print(index.meaning.is_ready)
    """
    command, root = [sys.executable, "-c", script, tmp_path], Path(__file__).parents[3]
    runs = [
        subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) for _ in "ab"
    ]

    assert [(run.communicate(timeout=120)[0].strip(), run.returncode) for run in runs] == [(b"False", 0)] * 2


def test_the_factory_makes_a_tool_that_agents_can_call_over_a_table(desk):
    fitters = pd.DataFrame(
        {"trade": ["Plumber", "Roofer | tiler"], "does": ["leaking taps", None], "rate": [40, 55]}
    )
    tool = DeskTool(search_tool("find_fitter", "Find a fitter.", fitters))

    assert (tool.name, tool.description, tool.required) == ("find_fitter", "Find a fitter.", {"question"})
    assert tool.call(desk, {"question": "my faucet drips"}).rows() == [fitters.iloc[0].to_dict()]
    assert "| Roofer \\| tiler | 55 |" in tool.call(desk, {"question": "roofer", "count": 1}).to_markdown()
    with pytest.raises(UnclearError, match="Nothing matches"):
        tool.call(desk, {"question": "birthday cake"})
    with pytest.raises(ValueError, match="from: trade, does, rate"):
        search_tool("find_fitter", "Find a fitter.", fitters, ["town"])


def test_the_factory_makes_a_tool_that_cites_documents(desk):
    text = "# Handbook\n## Leave\nStaff get 25 days of holiday.\n## Dress\nWear an apron."
    tool = search_tool("search_handbook", "Quote the handbook.", {"handbook.md": text})

    (citation,) = tool(desk, "how much holiday do I get?", 1).citations()

    assert (citation.source, citation.quote) == ("handbook.md", "Staff get 25 days of holiday.")
