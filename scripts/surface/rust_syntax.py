"""Writes the types and signatures of rustdoc's JSON as Rust."""

from collections.abc import Iterable
from typing import Any

Json = dict[str, Any]
# The types of these crates go by their names alone.
FAMILIAR = ("std", "core", "alloc", "turnstore")


class Syntax:
    def __init__(self, paths: Json) -> None:
        self.paths = paths

    def function(self, function: Json) -> str:
        qualifiers = [word for word in ("async", "const", "unsafe") if function["header"][f"is_{word}"]]
        return " ".join([self.generics(function["generics"]) + self.signature(function["sig"]), *qualifiers])

    def signature(self, signature: Json) -> str:
        # The names show when two arguments of one type change places.
        inputs = [
            self.type(kind).replace("Self", "self") if name == "self" else f"{name}: {self.type(kind)}"
            for name, kind in signature["inputs"]
        ]
        return self.call(inputs, signature["output"])

    def call(self, inputs: Iterable[str], output: Json | None) -> str:
        return f"({', '.join(inputs)})" + (f" -> {self.type(output)}" if output else "")

    def type(self, type: Json) -> str:
        [(kind, inner)] = type.items()
        match kind:
            case "resolved_path":
                return self.path(inner)
            case "generic" | "primitive":
                return str(inner)
            case "borrowed_ref":
                lifetime = f"{inner['lifetime']} " if inner["lifetime"] else ""
                return f"&{lifetime}{'mut ' if inner['is_mutable'] else ''}{self.type(inner['type'])}"
            case "tuple":
                return f"({', '.join(map(self.type, inner))})"
            case "slice":
                return f"[{self.type(inner)}]"
            case "array":
                return f"[{self.type(inner['type'])}; {inner['len']}]"
            case "impl_trait":
                return f"impl {self.bounds(inner)}"
            case "dyn_trait":
                traits = [self.path(one["trait"]) for one in inner["traits"]]
                return f"dyn {' + '.join(filter(None, [*traits, inner['lifetime']]))}"
            case "qualified_path":
                return f"{self.type(inner['self_type'])}::{inner['name']}"
            case "function_pointer":
                return f"fn{self.signature(inner['sig'])}"
        raise NotImplementedError(f"a type of the kind {kind}")

    def path(self, path: Json) -> str:
        """Without modules, so that an item can move between private ones."""
        names = self.paths.get(str(path["id"]), {}).get("path") or path["path"].split("::")[-1:]
        name: str = names[-1] if len(names) == 1 or names[0].startswith(FAMILIAR) else f"{names[0]}::{names[-1]}"
        arguments = path["args"] or {}
        if call := arguments.get("parenthesized"):
            return name + self.call(map(self.type, call["inputs"]), call["output"])
        listed = arguments.get("angle_bracketed", {"args": [], "constraints": []})
        texts = [*map(self.argument, listed["args"]), *map(self.constraint, listed["constraints"])]
        return name + angled(texts)

    def argument(self, argument: Json) -> str:
        if "type" in argument:
            return self.type(argument["type"])
        return str(argument.get("lifetime") or argument["const"]["expr"])

    def constraint(self, constraint: Json) -> str:
        name, binding = constraint["name"], constraint["binding"]
        if "equality" in binding:
            return f"{name} = {self.type(binding['equality']['type'])}"
        return f"{name}: {self.bounds(binding['constraint'])}"

    def bounds(self, bounds: list[Json]) -> str:
        def text(bound: Json) -> str:
            if trait := bound.get("trait_bound"):
                return ("?" if trait["modifier"] == "maybe" else "") + self.path(trait["trait"])
            return str(bound.get("outlives", "use<..>"))

        return " + ".join(sorted(map(text, bounds)))

    def generics(self, generics: Json) -> str:
        """The parameters, each with its bounds, wherever those were written."""
        # A synthetic parameter stands for an `impl Trait`, which the signature shows.
        written = [one for one in generics["params"] if not one["kind"].get("type", {}).get("is_synthetic")]
        bounds = {one["name"]: one["kind"].get("type", {}).get("bounds", []) for one in written}
        defaults = {one["name"]: one["kind"].get("type", {}).get("default") for one in written}
        for predicate in filter(None, (one.get("bound_predicate") for one in generics["where_predicates"])):
            name = self.type(predicate["type"])
            bounds[name] = bounds.get(name, []) + predicate["bounds"]
        texts = []
        for name, listed in bounds.items():
            default = f" = {self.type(kind)}" if (kind := defaults.get(name)) else ""
            texts.append(f"{name}: {self.bounds(listed)}{default}" if listed else name + default)
        return angled(texts)


def angled(texts: list[str]) -> str:
    return f"<{', '.join(texts)}>" if texts else ""
