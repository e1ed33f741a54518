from fastapi.testclient import TestClient

from ui.access import Access
from ui.server import build_app


def test_the_page_answers_only_to_this_machines_names(team):
    with TestClient(build_app(Access(team)), base_url="http://localhost") as client:
        assert client.get("/config").json()["analytics_enabled"] is False
        assert client.get("/config", headers={"Host": "rebound.example"}).status_code == 400
        assert client.get(f"/gradio_api/file={team.settings.data}/suppliers.csv").status_code == 403
