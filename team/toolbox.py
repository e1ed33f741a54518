"""The plain functions in `tools.specialists`, as AutoGen function tools."""

import inspect
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from importlib import import_module
from typing import Any

from autogen_core.tools import FunctionTool, ToolSchema

from team.context import Step
from tools import specialists
from tools.desk import Desk
from tools.results import Result
from tools.specialists.drafting import Drafted

FREE_TEXT = ("question", "description")
"""The parameters that take the user's own words."""


class DeskTool(FunctionTool):
    """A function tool whose first argument, the desk, is supplied by each request and hidden from models."""

    def __init__(self, function: Callable[..., Result]) -> None:
        super().__init__(partial(function, None), inspect.getdoc(function) or "", function.__name__)
        self.function = function
        self.drafts = inspect.signature(function).return_annotation is Drafted
        fields = self.args_type().model_fields
        self.parameters = frozenset(fields)
        self.required = frozenset(name for name, field in fields.items() if field.is_required())

    @cached_property
    def schema(self) -> ToolSchema:
        return super().schema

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
        """A call with those of the arguments that this tool takes and that have a value."""
        kept = {k: v for k, v in arguments.items() if k in self.parameters and v not in (None, "")}
        return Step(name=self.name, arguments=kept)

    def call(self, desk: Desk, arguments: Mapping[str, Any]) -> Result:
        return self.function(desk, **dict(self.args_type().model_validate(arguments)))


@cache
def tool_named(name: str) -> DeskTool:
    """Return a built-in tool, or a user's own given as `module:function`."""
    if ":" in name:
        try:
            return DeskTool(pkgutil.resolve_name(name))
        except (ImportError, AttributeError) as error:
            raise ValueError(f"the tool {name} cannot be imported ({error})") from error
    if name not in _built_in():
        raise ValueError(f"there is no tool {name}; the tools are {', '.join(sorted(_built_in()))}")
    return DeskTool(_built_in()[name])


@cache
def _built_in() -> dict[str, Callable[..., Result]]:
    modules = (
        import_module(f"{specialists.__name__}.{m.name}") for m in pkgutil.iter_modules(specialists.__path__)
    )
    return {
        name: function
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if not name.startswith("_") and _takes_desk_and_returns_result(function)
    }


def _takes_desk_and_returns_result(function: Callable[..., Any]) -> bool:
    returned = function.__annotations__.get("return")
    return "desk" in function.__annotations__ and inspect.isclass(returned) and issubclass(returned, Result)
