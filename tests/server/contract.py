"""Holds requests and answers against the OpenAPI document that the server gives out."""

from __future__ import annotations

import functools
import importlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import Message
from typing import Any

Validator = importlib.import_module("jsonschema").Draft202012Validator
extend = importlib.import_module("jsonschema.validators").extend

Json = dict[str, Any]
Route = tuple[str, str]  # The method, and the path as documented.


@dataclass
class Answer:
    status: int
    headers: Message
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    @functools.cached_property
    def json(self) -> Json:
        value: Json = json.loads(self.body)
        return value

    def expect(self, status: int) -> Answer:
        assert self.status == status, f"{self.status}, not {status}: {self.body[:600]!r}"
        return self


class Contract:
    def __init__(self, document: Json) -> None:
        self.document = document
        self.routes: dict[Route, Json] = {
            (method.upper(), path): operation for path, item in document["paths"].items() for method, operation in item.items()
        }
        self.valid: set[tuple[int, str]] = set()
        self.validator = extend(Validator, {"properties": self.check_members, "items": self.check_items})(document)

    def check_once(self, validator: Any, value: Any, schema: Json, where: str | int) -> Iterator[Any]:
        """Most of a frame is as in the frame before, and checking that again would take most of the tests' time."""
        mark = (id(schema), repr(value))
        if mark not in self.valid:
            errors = list(validator.descend(value, schema, path=where))
            if not errors:
                self.valid.add(mark)
            yield from errors

    def check_members(self, validator: Any, schemas: Json, value: Any, _: Json) -> Iterator[Any]:
        if isinstance(value, dict):
            for name in value.keys() & schemas.keys():
                yield from self.check_once(validator, value[name], schemas[name], name)

    def check_items(self, validator: Any, schema: Json, value: Any, _: Json) -> Iterator[Any]:
        if isinstance(value, list):
            for place, item in enumerate(value):
                yield from self.check_once(validator, item, schema, place)

    def resolved(self, part: Json) -> Json:
        if "$ref" not in part:
            return part
        target = self.document
        for name in part["$ref"].removeprefix("#/").split("/"):
            target = target[name]
        return target

    def validate(self, value: Any, schema: Json) -> None:
        for error in self.validator.evolve(schema=schema).iter_errors(value):
            raise AssertionError(f"at {list(error.absolute_path)}: {error.message[:600]}")

    def route_of(self, method: str, target: str) -> Route | None:
        path = target.partition("?")[0]
        fitting = [one for one in self.routes if one[0] == method and re.fullmatch(re.sub(r"{\w+}", "[^/]+", one[1]), path)]
        return min(fitting, key=lambda one: "{" in one[1]) if fitting else None

    def check_request(self, route: Route, target: str, body: Json | None) -> None:
        """Of one that has been accepted."""
        operation = self.routes[route]
        parameters = [self.resolved(one) for one in operation.get("parameters", [])]
        assert set(re.findall(r"[?&](\w+)=", target)) <= {one["name"] for one in parameters}, target
        if body is not None:
            given = {name: value for name, value in body.items() if value is not None}
            self.validate(given, operation["requestBody"]["content"]["application/json"]["schema"])

    def check(self, method: str, target: str, sent: Json | None, answer: Answer) -> None:
        route = self.route_of(method, target)
        if route is None:
            if answer.status >= 400 and method != "HEAD":
                self.validate(answer.json, {"$ref": "#/components/schemas/Problem"})
            return
        responses = self.routes[route]["responses"]
        assert str(answer.status) in responses, f"{route} is not documented to give {answer.status}: {answer.body!r}"
        response = self.resolved(responses[str(answer.status)])
        for name, header in response.get("headers", {}).items():
            value = answer.headers[name]
            assert value is not None, f"{route} gave {answer.status} without {name}"
            self.validate(int(value) if value.isdecimal() else value, self.resolved(header)["schema"])
        if "content" not in response:
            assert answer.body == b""
            return
        kind = answer.headers.get_content_type()
        assert kind in response["content"], f"{route} gave {kind}"
        self.validate(answer.json if kind.endswith("json") else answer.text, response["content"][kind]["schema"])
        if answer.status >= 400:
            assert answer.json["status"] == answer.status
        else:
            self.check_request(route, target, sent)


@functools.cache
def contract_in(document: str) -> Contract:
    return Contract(json.loads(document))
