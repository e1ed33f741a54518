"""How an answer shows in a notebook."""

from collections.abc import Iterable

from tools.charts import Chart

# A notebook sets the text between two dollar signs as mathematics. JupyterLab looks for them both before
# and after it reads the Markdown: the backslash stops the first search, and the element the second.
_DOLLAR = r"<span>\$</span>"


def show(markdown: str, charts: Iterable[Chart]) -> None:
    from IPython.display import display

    display({"text/markdown": markdown.replace("$", _DOLLAR), "text/plain": markdown}, raw=True)
    for chart in charts:
        display(chart.figure())
