"""The OpenAPI description, from which the front end's types are generated."""

from ninja.openapi.schema import OpenAPISchema

from samegrid.web.api.root import api


def test_no_two_shapes_share_a_name():
    """The later one would silently describe both."""
    fields = {}

    class Noting(OpenAPISchema):
        def add_schema_definitions(self, definitions):
            for name, shape in definitions.items():
                fields.setdefault(name, set()).add(tuple(shape.get("properties", ())))
            super().add_schema_definitions(definitions)

    Noting(api, path_prefix="")
    assert "RaceJson" in fields
    assert [name for name, kinds in fields.items() if len(kinds) > 1] == []
