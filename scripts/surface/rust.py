"""The items of the Rust crates, from rustdoc's JSON, which leaves out those that are `#[doc(hidden)]`."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .rust_syntax import Json, Syntax

# `turnstore_context` is public only as far as `turnstore` re-exports it.
PUBLIC_CRATES = ["turnstore", "turnstore_cli", "turnstore_import", "turnstore_server"]
# Of the traits that the compiler implements, those that programs need.
AUTO_TRAITS = {"Send", "Sync", "Unpin"}
# The first comes with a derive, and the second serves turnstore's own packages.
UNPROMISED_TRAITS = {"StructuralPartialEq", "schemars::JsonSchema"}


def lines() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        variables = {"RUSTDOC": str(Path(__file__).with_name("rustdoc-json")), "RUSTDOC_JSON_DIR": folder}
        command = ["cargo", "test", "--quiet", "--locked", "--workspace", "--doc"]
        subprocess.run(command, env=os.environ | variables, check=True)
        documents = {file.stem: json.loads(file.read_bytes()) for file in Path(folder).iterdir()}
    for name in PUBLIC_CRATES:
        yield from Crate(name, documents).item_lines(name, documents[name]["root"])


class Crate:
    def __init__(self, name: str, documents: dict[str, Json]) -> None:
        self.documents = documents
        self.index, self.paths = documents[name]["index"], documents[name]["paths"]
        self.syntax = Syntax(self.paths)

    def item(self, id: int) -> tuple[Json, str, Json]:
        """An item, its kind, and what is particular to that kind."""
        item = self.index[str(id)]
        [(kind, inner)] = item["inner"].items()
        return item, kind, inner

    def item_lines(self, path: str, id: int) -> Iterator[str]:
        if str(id) not in self.index:
            yield from self.reexport_lines(path, id)
            return
        item, kind, inner = self.item(id)
        syntax = self.syntax
        if kind == "module":
            for child in inner["items"]:
                yield from self.child_lines(path, child)
        elif kind == "function":
            yield f"{path}{syntax.function(inner)}"
        elif kind == "struct":
            yield from self.fields_lines(f"{path}{syntax.generics(inner['generics'])}", "struct", item, inner["kind"])
        elif kind == "enum":
            variants = [self.item(variant) for variant in inner["variants"]]
            is_open = "non_exhaustive" in item["attrs"] or inner["has_stripped_variants"]
            names = ".." if is_open else ", ".join(variant["name"] for variant, _, _ in variants)
            yield f"{path}{syntax.generics(inner['generics'])} enum {{ {names} }}"
            for variant, _, shape in variants:
                yield from self.fields_lines(f"{path}::{variant['name']}", "variant", variant, shape["kind"])
        elif kind == "trait":
            yield from self.trait_lines(path, inner)
        elif kind == "type_alias":
            yield f"{path}{syntax.generics(inner['generics'])} = {syntax.type(inner['type'])}"
        elif kind == "assoc_type":
            yield f"{path} type: {syntax.bounds(inner['bounds'])}"
        elif kind in ("constant", "assoc_const", "static"):
            yield f"{path}: {syntax.type(inner['type'])}"
        else:
            yield f"{path} {kind}"
        if kind in ("struct", "enum"):
            for id in inner["impls"]:
                yield from self.impl_lines(path, id)

    def child_lines(self, module: str, id: int) -> Iterator[str]:
        item, kind, inner = self.item(id)
        if kind != "use":
            return self.item_lines(f"{module}::{item['name']}", id)
        return self.item_lines(module if inner["is_glob"] else f"{module}::{inner['name']}", inner["id"])

    def reexport_lines(self, path: str, id: int) -> Iterator[str]:
        origin = self.paths[str(id)]["path"]
        if origin[0] not in self.documents:
            yield f"{path} = {'::'.join(origin)}"
            return
        crate = Crate(origin[0], self.documents)
        [found] = [id for id, summary in crate.paths.items() if summary["path"] == origin]
        yield from crate.item_lines(path, int(found))

    def fields_lines(self, path: str, keyword: str, item: Json, shape: Json | str) -> Iterator[str]:
        """Callers can name every field of a type that is not open, so for that type a new one is a break."""
        if isinstance(shape, str):
            yield f"{path} {keyword}{' { .. }' if 'non_exhaustive' in item['attrs'] else ''}"
            return
        [body] = shape.values()
        ids, has_private = (body, None in body) if "tuple" in shape else (body["fields"], body["has_stripped_fields"])
        fields = {field["name"]: kind for field, _, kind in (self.item(id) for id in ids if id is not None)}
        is_open = has_private or "non_exhaustive" in item["attrs"]
        yield f"{path} {keyword} {{ {'..' if is_open else ', '.join(sorted(fields))} }}"
        yield from (f"{path}.{name}: {self.syntax.type(kind)}" for name, kind in fields.items())

    def trait_lines(self, path: str, trait: Json) -> Iterator[str]:
        required = []
        for id in trait["items"]:
            item, _, inner = self.item(id)
            yield from self.item_lines(f"{path}::{item['name']}", id)
            if not inner.get("has_body", inner.get("value", inner.get("type"))):
                required.append(item["name"])
        bounds = f": {self.syntax.bounds(trait['bounds'])}" if trait["bounds"] else ""
        yield f"{path}{self.syntax.generics(trait['generics'])} trait{bounds} {{ {', '.join(sorted(required))} }}"
        if trait["is_dyn_compatible"]:
            yield f"{path} can be dyn"
        for id in trait["implementations"]:
            # Those for this crate's own types are listed with the types.
            if str(self.item(id)[2]["for"].get("resolved_path", {}).get("id")) not in self.index:
                yield from self.impl_lines(path, id)

    def impl_lines(self, path: str, id: int) -> Iterator[str]:
        impl = self.item(id)[2]
        syntax, members = self.syntax, [self.item(member) for member in impl["items"] if str(member) in self.index]
        generics, target = syntax.generics(impl["generics"]), syntax.type(impl["for"])
        if not impl["trait"]:
            owner = path + target.removeprefix(target.partition("<")[0])
            for member, _, _ in members:
                for line in self.item_lines(f"{owner}::{member['name']}", member["id"]):
                    yield f"{line} in impl{generics}" if generics else line
            return

        trait = syntax.path(impl["trait"])
        trait_id = str(impl["trait"]["id"])
        is_hidden = trait_id not in self.index and self.paths.get(trait_id, {}).get("crate_id", 0) == 0
        is_noise = is_hidden or impl["blanket_impl"] or trait in UNPROMISED_TRAITS or impl["is_negative"]
        if not is_noise and (trait in AUTO_TRAITS or not impl["is_synthetic"]):
            types = [
                f", {one['name']} = {syntax.type(inner['type'])}"
                for one, kind, inner in members
                if kind == "assoc_type"
            ]
            subject = "" if path.endswith(f"::{target}") else f" for {target}"
            yield f"{path} impl{generics} {trait}{subject}{''.join(types)}"
