"""Plain functions as AutoGen function tools."""

import inspect
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from importlib import import_module
from typing import Any

from autogen_core.tools import FunctionTool, ToolSchema
from pydantic import BaseModel

from tools.results import Result

FREE_TEXT = ("question", "description")
"""The parameters that take the user's own words."""
FOUND = ["<found>"]
"""As an argument, stands for the things that earlier steps of the same plan turn out to find."""

Function = Callable[..., Result]


class Step(BaseModel, frozen=True):
    """One call that is planned or was made. A name that is no tool is one of the roster's fixed replies."""

    name: str
    arguments: dict[str, Any] = {}


class DeskTool:
    """A function whose first argument, the desk, is supplied by each request and hidden from models."""

    def __init__(self, function: Function) -> None:
        self.function, self.name = function, function.__name__
        self.description = inspect.getdoc(function) or ""
        signature = inspect.signature(partial(function, None))
        returned = signature.return_annotation
        self.writes: bool = getattr(returned, "writes", False)
        self.drafts = getattr(returned, "approvals", Result.approvals) is not Result.approvals
        self.is_from_outside: bool = getattr(returned, "is_from_outside", False)
        self.is_repeatable = not (self.writes or self.is_from_outside)
        self.parameters = frozenset(signature.parameters)
        self.required = frozenset(name for name, x in signature.parameters.items() if x.default is x.empty)

    @cached_property
    def function_tool(self) -> FunctionTool:
        """Made on first use: a command calls one or two, and making them all is a tenth of its time."""
        return FunctionTool(partial(self.function, None), self.description, self.name)

    def args_type(self) -> type[BaseModel]:
        return self.function_tool.args_type()

    @cached_property
    def schema(self) -> ToolSchema:
        return self.function_tool.schema

    @cached_property
    def brief(self) -> ToolSchema:
        """The schema as a language model gets it, without the titles that only repeat each name."""
        parameters = self.schema["parameters"]
        properties = {
            name: {key: value for key, value in described.items() if key != "title"}
            for name, described in parameters["properties"].items()
        }
        return {**self.schema, "parameters": {**parameters, "properties": properties}}

    def step(self, arguments: Mapping[str, Any]) -> Step:
        """A call with those of the arguments that this tool needs, or takes and has a value for."""
        given = {name for name, value in arguments.items() if value not in (None, "")}
        kept = {k: v for k, v in arguments.items() if k in self.required or k in self.parameters & given}
        return Step(name=self.name, arguments=kept)

    def call(self, desk: object, arguments: Mapping[str, Any]) -> Result:
        return self.function(desk, **dict(self.args_type().model_validate(arguments)))


def as_tool(given: str | Function, package: str | None) -> DeskTool:
    """Take a function, its `module:function` path, or its bare name if it is in the roster's own package."""
    if callable(given):
        return _checked(given)
    if ":" in given:
        try:
            return _checked(pkgutil.resolve_name(given))
        except (ImportError, AttributeError) as error:
            raise ValueError(f"the tool {given} cannot be imported ({error})") from error
    known = _functions_in(package) if package else {}
    if given not in known:
        raise ValueError(
            f"there is no tool {given}; the tools are {', '.join(sorted(known)) or 'module:function'}"
        )
    return _wrapped(known[given])


_wrapped = cache(DeskTool)


def _checked(function: Function) -> DeskTool:
    """A mistake in a user's own signature is named at the start, and not at its first call."""
    (tool := _wrapped(function)).args_type()
    return tool


@cache
def _functions_in(package: str) -> dict[str, Function]:
    modules = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return {
        name: function
        for module in modules
        for name, function in inspect.getmembers(import_module(module.name), inspect.isfunction)
        if not name.startswith("_") and _takes_desk_and_returns_result(function)
    }


def _takes_desk_and_returns_result(function: Callable[..., Any]) -> bool:
    returned = function.__annotations__.get("return")
    return "desk" in function.__annotations__ and inspect.isclass(returned) and issubclass(returned, Result)
