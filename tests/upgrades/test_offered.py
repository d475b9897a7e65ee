"""Nothing that any release offered to programs has been taken away."""

from tests.support.client import Client
from tests.upgrades import surface
from tests.upgrades.releases import every_release


@every_release
def test_the_http_api_keeps_every_route_and_field_and_demands_no_more(release, site):
    earlier, later = release.read("openapi"), Client(site).get("openapi.json")
    assert surface.http_terms(earlier)[0] - surface.http_terms(later)[0] == set()
    assert surface.new_demands(earlier, later) == []


def test_a_new_demand_would_be_noticed_unless_it_is_inside_a_new_optional_field():
    def api(required=(), **properties):
        schema = {"properties": properties, "required": required}
        post = {"requestBody": {"content": {"": {"schema": schema}}}, "responses": {}}
        return {"components": {"schemas": {}}, "paths": {"/": {"post": post}}}

    strict = {"properties": {"id": {}}, "required": ["id"]}
    assert surface.new_demands(api(), api(key=strict)) == []
    assert surface.new_demands(api(), api(["key"], key=strict)) == [("POST /", ".key")]
    assert surface.new_demands(api(key={}), api(key=strict)) == [("POST /", ".key.id")]
    assert surface.new_demands(api(key={}), api(key={"items": strict})) == [("POST /", ".key[].id")]


@every_release
def test_a_removal_from_the_http_api_would_be_noticed(release):
    description = release.read("openapi")
    offered, _ = surface.http_terms(description)
    del description["components"]["schemas"]["ResultJson"]["properties"]["score"]
    missing = offered - surface.http_terms(description)[0]
    assert "GET /api/v1/attempts/{attempt_id} answers 200 with .result.score required" in missing


@every_release
def test_the_socket_keeps_every_message_and_field(release, site):
    assert set(release.read("socket")) - surface.socket_offers(site) == set()


@every_release
def test_the_python_api_keeps_every_name_and_argument(release):
    assert set(release.read("python")) - surface.python_offers() == set()


@every_release
def test_the_command_keeps_every_option(release):
    assert set(release.read("command")) - surface.command_offers() == set()
