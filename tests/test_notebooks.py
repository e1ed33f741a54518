"""Every notebook runs from top to bottom in a real kernel, and shows what its text says."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from team import Team

pytestmark = pytest.mark.notebooks

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
PLOTLY = "application/vnd.plotly.v1+json"
CHATTING = """
from gradio_client import Client
client = Client(chat.local_url, verbose=False, analytics_enabled=False)
client.predict("What does PLG-WC cost?", api_name="/answer")
print("Chat:", client.predict("And its barcode?", api_name="/answer"))
"""


@dataclass
class Shown:
    outputs: list[dict]

    def of(self, mime_type):
        return [output[mime_type] for output in self.outputs if mime_type in output]

    @property
    def text(self):
        return "\n".join(self.of("text/plain"))


def read(path):
    # Imported late: the module is collected even where the notebook tools are not installed.
    import nbformat

    return nbformat.read(path, as_version=4)


def execute(notebook, folder):
    from nbclient import NotebookClient

    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return Shown([output.get("data") or {"text/plain": output["text"]} for output in outputs])


def check_tour(shown):
    assert [chart["data"][-1]["type"] for chart in shown.of(PLOTLY)] == ["scatter", "bar", "bar"]
    assert "['demand', 'supplier', 'guard']" in shown.text
    assert "<th>units</th>" in shown.of("text/html")[0]
    assert "A chat message cannot approve" in shown.text
    before, after = map(int, re.findall(r"(\d+) on order", shown.text))
    assert after == before + 24
    assert "PLG-WC" in shown.text.partition("Chat:")[2]


def check_own_data(shown):
    _, forecast, _, buy_list = shown.of("text/html")
    assert len(shown.of(PLOTLY)) == 1
    assert len(re.findall(r"<th>2026-", forecast)) == 7
    error, naive_error = map(float, re.findall(r"error: ([\d.]+)%", shown.text))
    assert 0 < error < naive_error
    # At most 30 of these are on hand, and months' worth of the other two.
    assert re.findall(r"[A-Z]{3}-\d", buy_list) == ["TEA-1", "COF-1"]


def check_experiment(shown):
    before, after = map(float, re.findall(r"([\d.]+)% right", shown.text))
    assert after > before
    assert re.findall(r"^ours +(\d)", shown.text, re.MULTILINE) == ["0", "4"]
    assert "was told: You count stock." in shown.text
    assert "<td>right</td>" in shown.of("text/html")[-1]


def check_bank(shown):
    mistaken, correct = shown.of("text/markdown")
    assert "savings balance **30,000.30**" in mistaken
    assert "savings balance is 300,000.30" not in mistaken
    assert "savings balance: 30,000.30; together: 330,000.60" in correct


CHECKS = {"1": check_tour, "2": check_own_data, "3": check_experiment, "4": check_bank}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_shows_its_results_and_leaves_the_users_things_alone(path, files, tmp_path, monkeypatch):
    from nbformat.v4 import new_code_cell

    folder = shutil.copytree(path.parent, tmp_path / "notebooks")
    listing = sorted(folder.iterdir())
    monkeypatch.setenv("SHELFTALK_SHOP", "mine")
    with Team(files) as team:
        version = team.shop.version

    notebook = read(path)
    if "gr.ChatInterface(" in path.read_text("utf-8"):
        notebook.cells.append(new_code_cell(CHATTING))

    shown = execute(notebook, folder)

    CHECKS[path.name.partition("-")[0]](shown)
    assert sorted(folder.iterdir()) == listing
    with Team() as team:
        assert (team.shop.version, team.orders()) == (version, [])


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_committed_without_outputs(path):
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in read(path).cells)


def test_a_tools_result_shows_its_chart_and_prices_are_not_mathematics(tmp_path):
    from nbformat.v4 import new_code_cell, new_notebook

    cells = [
        "from team import Team; team = Team()",
        "team.ask('What does PLG-WC cost?')",
        "team.tools().find_product_by_sku(['PLG-WC'])",
        "team.tools().rank_suppliers()",
    ]

    shown = execute(new_notebook(cells=list(map(new_code_cell, cells))), tmp_path)

    reply, result, _ = shown.of("text/markdown")
    assert r"<span>\$</span>10.99" in reply
    assert r"<span>\$</span>10.99" in result
    assert shown.text.count("price $10.99") == 2
    assert len(shown.of(PLOTLY)) == 1
