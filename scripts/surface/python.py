"""The Python package's public modules, read from their source."""

import re
from collections.abc import Iterator

import griffe
from griffe import ParameterKind

from .given import given_types

# The names of Python's own that callers do not use.
INTERNALS = {"__all__", "__module__", "__reduce__", "__repr__", "__slots__"}


def lines() -> Iterator[str]:
    package = griffe.load("turnstore", search_paths=["bindings/python"], allow_inspection=False)
    items = dict(exports(resolve(package)))
    records = {item.name: item for item in items.values() if isinstance(item, griffe.Class) and is_record(item)}
    contents = {name: " ".join(map(type_of, fields(record))) for name, record in records.items()}
    arguments = [
        # A callback is given its arguments, and makes only its result.
        re.sub(r"Callable\[\[.*?\]", "", spell(parameter.annotation))
        for item in items.values()
        for function in (members(item) if isinstance(item, griffe.Class) else [item])
        if isinstance(function, griffe.Function)
        for parameter in function.parameters
    ]
    given = given_types(arguments, contents)

    for path, item in items.items():
        yield from item_lines(path, item)
        if isinstance(item, griffe.Class) and item.name in given:
            yield f"{path} needs: {', '.join(required_fields(item)) or 'nothing'}"


def exports(module: griffe.Object) -> Iterator[tuple[str, griffe.Object]]:
    for name, member in module.members.items():
        if not is_public(name) or name == "__main__":
            continue
        if not member.is_alias and member.is_module:
            yield from exports(resolve(member))
        elif name == "__version__" or (not member.is_alias if module.exports is None else name in module.exports):
            yield f"{module.path}.{name}", resolve(member)


def is_public(name: str) -> bool:
    return not name.startswith("_") or (name.endswith("__") and name not in INTERNALS)


def resolve(member: griffe.Object | griffe.Alias) -> griffe.Object:
    return member.final_target if isinstance(member, griffe.Alias) else member


def members(owner: griffe.Class) -> list[griffe.Object]:
    # Only the store makes the handles, and a record's constructor follows from its fields.
    has_constructor = not is_record(owner) and (is_error(owner) or owner.module.parent is not owner.package)
    names = [name for name in owner.all_members if is_public(name) and (has_constructor or name != "__init__")]
    return [resolve(owner.all_members[name]) for name in names]


def outer_bases(owner: griffe.Class) -> set[str]:
    """Its bases from other packages, which include those of its own bases."""
    bases = [base for one in [owner, *owner.mro()] for base in one.bases]
    return {spell(base) for base in bases if not getattr(base, "canonical_path", "").startswith("turnstore.")}


def is_error(owner: griffe.Class) -> bool:
    return "Exception" in outer_bases(owner)


def is_record(owner: griffe.Class) -> bool:
    return "dataclass" in owner.labels or "TypedDict" in outer_bases(owner)


def fields(record: griffe.Class) -> list[griffe.Attribute]:
    return [member for member in members(record) if isinstance(member, griffe.Attribute)]


def required_fields(record: griffe.Class) -> list[str]:
    def is_required(field: griffe.Attribute) -> bool:
        assert isinstance(field.parent, griffe.Class)
        return field.value is None and field.parent.keywords.get("total") != "False"

    return sorted(field.name for field in fields(record) if is_required(field))


def item_lines(path: str, item: griffe.Object) -> Iterator[str]:
    if isinstance(item, griffe.Class):
        yield f"{path} is a {'dataclass' if 'dataclass' in item.labels else 'class'}"
        public_bases = [base for base in item.mro() if base.name in (item.package.exports or [])]
        yield from (f"{path} extends {name}" for name in {base.name for base in public_bases} | outer_bases(item))
        inherited = {member.path for base in public_bases for member in members(base)}
        for member in members(item):
            if member.path not in inherited:
                yield from item_lines(f"{path}.{member.name}", member)
    elif isinstance(item, griffe.Function):
        for overload in item.overloads or [item]:
            yield from function_lines(path, overload)
    elif isinstance(item, griffe.Attribute) and spell(item.annotation) == "TypeAlias":
        text = spell(item.value)
        literal = re.fullmatch(r"Literal\[([^\]]*)\]", text)
        yield from (f"{path} = {choice}" for choice in (literal[1].split(", ") if literal else [text]))
    else:
        yield f"{path}: {type_of(item)}".removesuffix(": ")


def function_lines(path: str, function: griffe.Function) -> Iterator[str]:
    required = []
    parameters = [parameter for parameter in function.parameters if parameter.name not in ("self", "cls")]
    for position, parameter in enumerate(parameters, 1):
        prefix = {ParameterKind.var_positional: "*", ParameterKind.var_keyword: "**"}.get(parameter.kind, "")
        text = f"{prefix}{parameter.name}: {spell(parameter.annotation)}"
        if parameter.kind is ParameterKind.keyword_only:
            text = f"keyword {text}"
        elif parameter.kind is ParameterKind.positional_only:
            text = f"positional {text}"

        if prefix:
            yield f"{path} takes {text}"
        elif parameter.default is None:
            required.append(text)
        elif parameter.kind is ParameterKind.keyword_only:
            yield f"{path} takes {text} = {parameter.default}"
        else:
            yield f"{path} takes argument {position} {text} = {parameter.default}"
    labels = "".join(f" {label}" for label in sorted(function.labels))
    yield f"{path}({', '.join(required)}){labels} -> {spell(function.returns)}"


def type_of(item: griffe.Object) -> str:
    return spell(item.annotation) if isinstance(item, griffe.Attribute) else ""


def spell(expression: griffe.Expr | str | None) -> str:
    """An annotation with private aliases written out, and without the modules through which it names things."""
    if not isinstance(expression, griffe.Expr):
        return expression or ""
    text = "".join(part if isinstance(part, str) else spell_name(part) for part in expression.iterate(flat=True))
    return re.sub(r"\b(builtins|turnstore|types)\.", "", text)


def spell_name(name: griffe.Expr) -> str:
    assert isinstance(name, griffe.ExprName)
    scope, path = name.parent, name.canonical_path
    if isinstance(scope, griffe.Object) and path.startswith("turnstore.") and "._" in path:
        target = resolve(scope.modules_collection[path])
        if isinstance(target, griffe.Attribute) and not str(target.value).startswith("TypeVar("):
            return spell(target.value)
    return name.name
