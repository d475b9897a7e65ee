"""Nothing that any release offered to programs has been taken away."""

from tests.support.client import Client
from tests.upgrades import surface
from tests.upgrades.releases import every_release


@every_release
def test_the_http_api_keeps_every_route_and_field_and_demands_no_more(release, site):
    offered, demanded = surface.http_terms(release.read("openapi"))
    offers, demands = surface.http_terms(Client(site).get("openapi.json"))
    assert offered - offers == set()
    assert [(route, new) for route in demanded if (new := demands[route] - demanded[route])] == []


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
