"""The request types of the official SDKs: which kinds of blocks there are, and the least that each must hold."""

import collections.abc
import functools
import typing
from types import NoneType, UnionType

import botocore.session
import typing_extensions as hints

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
CALL_ID = "call00001"
CONVERSE = botocore.session.get_session().get_service_model("bedrock-runtime").operation_model("Converse").input_shape

_WRAPPERS = (hints.Annotated, hints.Required, hints.NotRequired)
_LISTS = (list, collections.abc.Iterable, collections.abc.Sequence)


def choices(hint):
    """The members of a union, without the aliases and marks around them."""
    origin, arguments = hints.get_origin(hint), hints.get_args(hint)
    if origin in _WRAPPERS:
        return choices(arguments[0])
    if origin in (typing.Union, UnionType):
        return [choice for argument in arguments for choice in choices(argument)]
    if isinstance(origin, hints.TypeAliasType):  # Mistral's `Nullable[…]`
        return [*choices(arguments[0]), NoneType]
    return choices(hint.__value__) if isinstance(hint, hints.TypeAliasType) else [hint]


def records(hint):
    """The TypedDicts in a union, or in a list of one."""
    for choice in choices(hint):
        if hints.is_typeddict(choice):
            yield choice
        elif hints.get_origin(choice) in _LISTS:
            yield from records(hints.get_args(choice)[0])


@functools.cache
def fields(record):
    return hints.get_type_hints(record, include_extras=True)


def _is_required(record, name):
    origin = hints.get_origin(fields(record)[name])
    return origin is hints.Required or (record.__total__ and origin is not hints.NotRequired)


def least(hint, name=""):
    """The smallest value of a type. Every id in it is the same, so that a call and its result pair up."""
    choice = next(choice for choice in choices(hint) if choice is not NoneType)
    origin, arguments = hints.get_origin(choice), hints.get_args(choice)
    if hints.is_typeddict(choice):
        wanted = (key for key in fields(choice) if key in ("type", "role") or _is_required(choice, key))
        return {key: least(fields(choice)[key], key) for key in wanted}
    if origin is typing.Literal:
        return arguments[0]
    if origin in _LISTS:
        return [least(arguments[0], name)]
    if choice is str:
        return CALL_ID if name == "id" or name.endswith("_id") else "{}" if name == "arguments" else "sample"
    return {int: 1, float: 1.5, bool: False}.get(choice, {})


def kinds(hint, prefix="", within=()):
    """The least of each kind in a union, by its `type` or else its `role`. `within` are the fields that hold more."""
    found = {}
    for record in records(hint):
        sample = least(record)
        if kind := sample.get("type", sample.get("role")):
            found.setdefault(prefix + kind, sample)
            for field in fields(record).keys() & set(within):
                found = kinds(fields(record)[field], f"{prefix}{kind}.") | found
    return found


def fits(value, hint):
    """Whether JSON is of a type. Unlike the SDKs, which check nothing, this refuses a field that the type lacks."""
    return any(_fits(value, choice) for choice in choices(hint))


def _fits(value, choice):
    origin, arguments = hints.get_origin(choice), hints.get_args(choice)
    if hints.is_typeddict(choice):
        known = fields(choice)
        return (
            isinstance(value, dict)
            and all(key in value for key in known if _is_required(choice, key))
            and all(key in known and fits(item, known[key]) for key, item in value.items())
        )
    if origin is typing.Literal:
        return value in arguments
    if origin in _LISTS:
        return isinstance(value, list) and all(fits(item, arguments[0]) for item in value)
    return choice is typing.Any or isinstance(value, int | float if choice is float else origin or choice)


def least_of_shape(shape, name=""):
    """The same as `least`, for one of botocore's shapes."""
    if shape.type_name == "structure":
        wanted = list(shape.members)[:1] if shape.is_tagged_union else shape.required_members
        return {key: least_of_shape(shape.members[key], key) for key in wanted}
    if shape.type_name == "list":
        return [least_of_shape(shape.member, name)]
    if shape.type_name == "string":
        return shape.enum[0] if shape.enum else CALL_ID if name.endswith("Id") else "sample"
    return {"blob": PIXEL, "boolean": False, "integer": 1}[shape.type_name]


def kinds_of_shape(union, prefix=""):
    return {prefix + key: {key: least_of_shape(member, key)} for key, member in union.members.items()}
