"""Real clients against a running server."""

import asyncio
import json
import socket
import subprocess
import sys
from http.client import parse_headers
from pathlib import Path

import httpx
import pytest
from gradio_client import Client
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

from tests.corner_shop import write_corner_shop
from tests.ui.callers import BEARER, LOGINS, TOKEN, VIC
from tests.ui.serving import serving

pytestmark = pytest.mark.clients

APP = Path(__file__).parents[2] / "app.py"
TEA = "How many green tea do we have?"
AUTHORIZATION = f"Authorization: Bearer {TOKEN}"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    settings = {"HOME": folder / "home", "MODEL": "none", "LOGINS": LOGINS, "API_TOKEN": TOKEN}
    variables = [f"SHELFTALK_{name}={value}" for name, value in (settings | {"API_ROLE": "approver"}).items()]
    files = write_corner_shop(folder / "shop")
    with serving("env", *variables, sys.executable, APP, "--port", "0", "--data", files) as address:
        httpx.get(f"{address}/ready", timeout=60).raise_for_status()
        yield address


def curl(url, *options):
    command = ["curl", "-sS", "--json", json.dumps({"message": TEA, "store_num": 12}), *options, url]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def over_mcp(url, use):
    async def connected():
        async with (
            httpx.AsyncClient(headers=BEARER, timeout=60) as http,
            streamable_http_client(f"{url}/gradio_api/mcp/", http_client=http) as (read, write, _),
            ClientSession(read, write) as session,
        ):
            await session.initialize()
            return await use(session)

    return asyncio.run(connected())


def test_curl_gets_json_and_events_with_the_token_and_401_without(url):
    assert "70 on hand" in json.loads(curl(f"{url}/chat", "-H", AUTHORIZATION))["answer"]
    lines = curl(f"{url}/chat/stream", "-N", "-H", AUTHORIZATION).splitlines()
    assert [line for line in lines if line.startswith("event")] == ["event: step", "event: reply"]
    assert curl(f"{url}/chat", "-w", "%{http_code}").endswith("401")


@pytest.mark.parametrize("proof", [{"auth": VIC}, {"headers": BEARER}], ids=["login", "token"])
def test_gradio_client_asks_and_calls_a_tool(url, proof):
    client = Client(url, verbose=False, httpx_kwargs={"timeout": 60}, **proof)
    try:
        assert "70 on hand" in client.predict(TEA, store="12", api_name="/ask")["answer"]
        assert "Green Tea" in client.predict(["TEA-014"], api_name="/find_product_by_sku")
    finally:
        client.close()


def test_mcp_offers_the_tools_that_only_read_and_nothing_else(url, team):
    offered = {tool.name: tool for tool in over_mcp(url, ClientSession.list_tools).tools}

    assert set(offered) == {name for name, tool in team.roster.tools.items() if tool.is_repeatable} - {
        "run_sql",
        "note_preferences",
    }
    schema = offered["find_product_by_sku"].inputSchema
    assert (schema["required"], schema["properties"]["skus"]["type"]) == (["skus"], "array")
    assert schema["properties"]["skus"]["description"] == "Product SKUs or names"
    assert over_mcp(url, lambda session: session.call_tool("ask", {"message": "Order 24 green tea"})).isError


def test_an_answer_over_mcp_has_passed_the_guard(url, team):
    arguments = {"question": "Where do Tolland invoice queries go?"}
    assert "accounts@" in team.tools().search_supplier_documents(**arguments).to_markdown()

    [answer] = over_mcp(
        url, lambda session: session.call_tool("search_supplier_documents", arguments)
    ).content

    assert "21 days" in answer.text
    assert "accounts@" not in answer.text
    assert "555" not in answer.text


def test_a_query_over_mcp_takes_its_filters_as_objects(url):
    arguments = {
        "measures": ["units"],
        "where": [{"field": "category", "value": ["Drinks"]}],
        "period": "June",
    }

    [answer] = over_mcp(url, lambda session: session.call_tool("query", arguments)).content

    assert answer.text.startswith("**240 units sold**")


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(url):
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    options = ["--checks", checks, "--max-examples", "20", "--seed", "1", "-H", AUTHORIZATION]

    run = subprocess.run(
        [Path(sys.executable).with_name("schemathesis"), "run", f"{url}/openapi.json", *options],
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stdout


def test_closing_a_stream_hangs_up_on_the_model(files, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as model:
        model.settimeout(30)
        settings = {"MODEL": "big", "MODEL_SIZE": "large", "READER": "model", "MODEL_SECONDS": "600"}
        for name, value in (
            settings | {"MODEL_URL": f"http://127.0.0.1:{model.getsockname()[1]}/v1"}
        ).items():
            monkeypatch.setenv(f"SHELFTALK_{name}", value)
        with serving(sys.executable, APP, "--port", "0", "--data", files) as url:
            with httpx.stream("POST", f"{url}/chat/stream", json={"message": TEA}, timeout=60):
                asked = _request_about(TEA, model)

            assert asked.recv(1) == b""


def _request_about(words, server):
    """The connection that carries these words, read to its end. Others are closed unanswered."""
    while True:
        connection, _ = server.accept()
        connection.settimeout(30)
        with connection.makefile("rb") as request:
            request.readline()
            if words.encode() in request.read(int(parse_headers(request).get("Content-Length", 0))):
                return connection
        connection.close()
