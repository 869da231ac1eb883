// Prints what the Node package exports, from its built declarations. `__init__.py` says how lines are worded.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { API, SymbolFlags } from "typescript/sync";

const root = resolve("bindings/node");
const { name: packageName, exports } = JSON.parse(readFileSync(`${root}/package.json`, "utf8"));
const entries = Object.entries(exports)
  .filter(([, file]) => file.endsWith(".js"))
  .map(([entry, file]) => [packageName + entry.slice(1), resolve(root, file.replace(/\.js$/, ".d.ts"))]);

const api = new API();
const snapshot = api.createSnapshot({ openFiles: entries.map(([, file]) => file) });

/** A declaration on one line, without comments or the modules through which it names things. */
function spell(node) {
  return node
    .getText()
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/\{ [\w, :]+ \}(?=\??:)/g, "options")
    .replace(/^(export )?(declare )?function |\b(types|generated)\.|;$/g, "");
}

const isPublic = (node) => !/^(private |#)/.test(spell(node));

/** The declarations that are this package's own and that callers can reach. */
function declarations(symbol) {
  const nodes = symbol.declarations.map((handle) => handle.resolve());
  return nodes.filter((node) => node.getSourceFile().fileName.startsWith(root) && isPublic(node));
}

/** An export's lines, the types of its arguments, and what a caller who makes one of it must give. */
function describe(checker, symbol) {
  const nodes = declarations(symbol);
  const { name } = symbol;
  const head = name + (nodes[0].typeParameters ? `<${nodes[0].typeParameters.map(spell).join(", ")}>` : "");
  const argumentsOf = (nodes) =>
    nodes.flatMap((node) => [...(node.parameters ?? []), ...(node.typeParameters ?? [])].map(spell));

  if (symbol.flags & SymbolFlags.TypeAlias) {
    const { type } = nodes[0];
    const choices = type.kind === SyntaxKind.UnionType ? [...type.types] : [type];
    // A callback is given its arguments, and makes only its result.
    const contents = spell(type.kind === SyntaxKind.FunctionType ? type.type : type);
    return { name, lines: choices.map((choice) => `${head} = ${spell(choice)}`), contents };
  }
  if (!(symbol.flags & (SymbolFlags.Class | SymbolFlags.Interface))) {
    return { name, lines: nodes.map(spell), takes: argumentsOf(nodes) };
  }

  const properties = checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol));
  const isClass = symbol.flags & SymbolFlags.Class;
  const own = nodes.flatMap((node) => [...node.members]).filter(isPublic);
  const members = [...new Set([...properties.flatMap(declarations), ...own])];
  const clauses = nodes.find((node) => node.kind === SyntaxKind.ClassDeclaration)?.heritageClauses ?? [];
  const isUnexported = (base) =>
    declarations(checker.getTypeAtLocation(base).getSymbol()).some((node) => node.getText().startsWith("declare "));
  const bases = clauses.flatMap((clause) => [...clause.types]).filter((base) => !isUnexported(base));
  // The name of a property that is a symbol holds a number, which differs from run to run.
  const nameOf = (property) => property.name.replace(/^__@(\w+)@\d+$/, "[$1]");
  const required = properties.filter((one) => !(one.flags & SymbolFlags.Optional)).map(nameOf);
  return {
    name,
    lines: [
      `${head} is ${isClass ? "a class" : "an interface"}`,
      ...bases.map((base) => `${name} extends ${spell(base)}`),
      ...members.map((node) => `${name}.${spell(node).replace(/^(readonly|get|static) (.*)/, "$2 ($1)")}`),
    ],
    takes: argumentsOf(members),
    ...(!isClass && { contents: members.map(spell).join(" "), needs: required.sort().join(", ") || "nothing" }),
  };
}

const items = entries.flatMap(([entry, file]) => {
  const { checker } = snapshot.getDefaultProjectForFile(file);
  return checker.getExportsOfModule(checker.getSymbolOfSourceFile(file)).map((symbol) => {
    const target = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return { entry, ...describe(checker, target) };
  });
});
api.close();

// The types that callers make: those that arguments name, and those that these name in turn.
const namesIn = (text) => text?.replace(/\([^()]*\) =>/g, "").match(/\w+/g) ?? [];
const given = new Set(items.flatMap(({ takes = [] }) => takes.flatMap(namesIn)));
for (const name of given) {
  for (const inner of namesIn(items.find((item) => item.name === name)?.contents)) given.add(inner);
}

for (const { entry, name, lines, needs } of items) {
  for (const line of lines) console.log(`${entry} ${line}`);
  if (needs && given.has(name)) console.log(`${entry} ${name} needs: ${needs}`);
}
