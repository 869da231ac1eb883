"""The routes and schemas of the OpenAPI document, as a server gives it."""

import json
import subprocess
import urllib.request
from collections.abc import Iterator
from typing import Any

from .cli import ENVIRONMENT, PROGRAM
from .given import given_types

Json = dict[str, Any]
# These say nothing of which values pass, or have lines of their own.
NOT_CONSTRAINTS = {"description", "title", "examples", "type", "items", "properties", "required", "const", "$schema"}


def lines() -> Iterator[str]:
    document = fetch_document()
    operations = {
        f"{path} {method.upper()}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }
    for route, operation in operations.items():
        yield from operation_lines(route, {"security": document["security"]} | operation)

    components = document["components"]
    inputs = [[operation.get("parameters"), operation.get("requestBody")] for operation in operations.values()]
    given = given_types(map(references, inputs), {name: references(one) for name, one in components["schemas"].items()})
    for name, schema in components["schemas"].items():
        yield from schema_lines(f"schema {name}", schema, is_given=name in given)
    for name, response in components["responses"].items():
        yield from content_lines(f"response {name}", response, is_given=False)
    for name, scheme in components["securitySchemes"].items():
        yield f"security {name}: {scheme['type']} {scheme['scheme']}"


def fetch_document() -> Json:
    command = [PROGRAM, "--store", ":memory:", "--json", "serve", "--port", "0", "--log", "off"]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = json.loads(server.stdout.readline())["url"]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/openapi.json") as response:
                return dict(json.load(response))
        finally:
            server.terminate()


def operation_lines(route: str, operation: Json) -> Iterator[str]:
    parameters, body = operation.get("parameters", []), operation.get("requestBody", {})
    needs = [f"{one['in']} {one['name']}" for one in parameters if one["required"] and one["in"] != "path"]
    needs += [name for scheme in operation["security"] for name in scheme]
    needs += [f"right {right}" for right in operation.get("x-rights", [])]
    needs += ["body"] if body.get("required") else []
    yield f"{route} ({operation['operationId']}) needs: {', '.join(sorted(needs)) or 'nothing'}"

    for parameter in parameters:
        place = f"{route} {parameter['in']} {parameter['name']}"
        if "schema" in parameter:
            yield from schema_lines(place, parameter["schema"], is_given=True)
        yield from content_lines(place, parameter, is_given=True)
    yield from content_lines(f"{route} body", body, is_given=True)
    for status, response in operation["responses"].items():
        if "$ref" in response:
            yield f"{route} {status}: {describe(response)}"
        yield from content_lines(f"{route} {status}", response, is_given=False)


def content_lines(place: str, holder: Json, *, is_given: bool) -> Iterator[str]:
    for media_type, content in holder.get("content", {}).items():
        label = place if media_type == "application/json" else f"{place} {media_type}"
        yield from schema_lines(label, content["schema"], is_given=is_given)


def schema_lines(place: str, schema: Json | bool, *, is_given: bool) -> Iterator[str]:
    """A line for each choice of values, and for each property."""
    for choice in choices(schema):
        required = choice.get("required", [])
        needs = f" needs: {', '.join(sorted(required)) or 'nothing'}" if is_given and "properties" in choice else ""
        yield f"{place}: {describe(choice)}{needs}"
        for name, field in choice.get("properties", {}).items():
            yield from schema_lines(f"{place}.{name}{'' if name in required else '?'}", field, is_given=is_given)
        if isinstance(items := choice.get("items"), dict) and "properties" in items:
            yield from schema_lines(f"{place}[]", items, is_given=is_given)


def choices(schema: Json | bool) -> list[Json]:
    if isinstance(schema, bool):
        return [{} if schema else {"type": "never"}]
    if "enum" in schema:
        return [{"const": value} for value in schema["enum"]]
    alternatives = schema.get("oneOf", []) + schema.get("anyOf", [])
    return [choice for one in alternatives for choice in choices(one)] or [schema]


def describe(schema: Json) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "const" in schema:
        return json.dumps(schema["const"])
    kind = schema.get("type", "any")
    words = [kind if isinstance(kind, str) else " | ".join(kind)]
    if "items" in schema:
        words.append(f"of {' | '.join(map(describe, choices(schema['items'])))}")
    for key in sorted(schema.keys() - NOT_CONSTRAINTS):
        is_schema = key == "additionalProperties" and isinstance(schema[key], dict)
        words.append(
            f"{key}={' | '.join(map(describe, choices(schema[key]))) if is_schema else json.dumps(schema[key])}"
        )
    return " ".join(words)


def references(value: object) -> str:
    """The names of the schemas that it refers to."""
    if isinstance(value, dict):
        return describe(value) if "$ref" in value else references(list(value.values()))
    return " ".join(map(references, value)) if isinstance(value, list) else ""
