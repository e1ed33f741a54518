"""Serves the browser the Plotly script that comes with the plotly package."""

import gzip
from functools import cache
from importlib.metadata import version

from fastapi import APIRouter, Response

PLOTLY_URL = f"plotly-{version('plotly')}.js"

# Chrome then compiles it all in the background, and not piece by piece while the page waits.
_COMPILE_HINT = "//# allFunctionsCalledOnLoad\n"

routes = APIRouter(include_in_schema=False)


@routes.get(f"/{PLOTLY_URL}")
def plotly() -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "private, max-age=31536000, immutable"}
    return Response(_compressed(), headers=headers, media_type="text/javascript")


@cache
def _compressed() -> bytes:
    from plotly.offline import get_plotlyjs

    return gzip.compress((_COMPILE_HINT + get_plotlyjs()).encode(), compresslevel=4)
