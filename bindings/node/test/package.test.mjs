// The packages as users get them: packed, installed outside the checkout, and bundled.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { inFolder } from "./support.mjs";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const tools = path("../../../node_modules");
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const manifest = readJson(path("../package.json"));
const node = (cwd, ...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });

const BOTH_MODULE_SYSTEMS = `
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { open, TurnstoreError } from "turnstore";
import { loadMessages } from "turnstore/ai-sdk";
import { TurnstoreSession } from "turnstore/openai-agents";

const require = createRequire(import.meta.url);
assert.equal(require("turnstore").TurnstoreError, TurnstoreError);
assert(require("turnstore/claude-agent-sdk").TurnstoreSessionStore);
assert.equal(require("turnstore/openai-agents").TurnstoreSession, TurnstoreSession);

const chat = (await open("app.db")).conversation("chat");
await new TurnstoreSession(chat).addItems([{ role: "user", content: "Hi" }]);
console.log((await loadMessages(chat)).map((message) => message.parts[0].text).join());
`;

test("the tarball works from ESM and CommonJS, on each runtime, and its types hold", () =>
  inFolder((folder) => {
    const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" }).trim();
    // Its script would make a release build. This packs the one at hand.
    const tarball = run("npm", "pack", path(".."), "--ignore-scripts", "--silent");
    writeFileSync(join(folder, "package.json"), "{}");
    run("npm", "install", "--offline", `./${tarball}`);

    writeFileSync(join(folder, "main.mjs"), BOTH_MODULE_SYSTEMS);
    const runtimes = [process.execPath, join(tools, ".bin/node"), join(tools, ".bin/bun")];
    assert.deepEqual(
      runtimes.map((runtime) => run(runtime, "main.mjs")),
      ["Hi", "Hi,Hi", "Hi,Hi,Hi"],
    );

    for (const name of ["@openai", "@types", "ai", "openai"])
      symlinkSync(join(tools, name), join(folder, "node_modules", name));
    const sources = ["usage.mts", "usage.cts"];
    for (const name of sources) copyFileSync(path("consumer/usage.mts"), join(folder, name));
    const flags = "--strict --noEmit --skipLibCheck --module nodenext --target es2022 --types node".split(" ");
    execFileSync(join(tools, ".bin/tsc"), [...flags, ...sources], { cwd: folder, stdio: "inherit" });
  }));

const APPEND = `
import { open } from "turnstore";
open(":memory:").then(async (store) => {
  await store.conversation("chat").append({ role: "user", content: "Hi" });
  console.log((await store.conversation("chat").messages())[0].content);
});
`;

test("a release loads the package of its platform, and names it when it is missing", () =>
  inFolder((folder) => {
    const modules = join(folder, "node_modules");
    const library = path(`../dist/turnstore.${process.platform}-${process.arch}.node`);
    execFileSync(process.execPath, [path("../scripts/lay-out-release.mjs"), library, modules]);
    writeFileSync(join(folder, "main.mjs"), APPEND);
    assert.equal(node(folder, "main.mjs").stdout, "Hi\n");

    const name = `turnstore-linux-${process.arch}-gnu`;
    const { version, os, cpu } = readJson(join(modules, name, "package.json"));
    assert.deepEqual([os, cpu], [["linux"], [process.arch]]);
    assert.equal(readJson(join(modules, "turnstore/package.json")).optionalDependencies[name], version);

    // Where npm puts it when the project has two versions.
    const nested = join(modules, "turnstore/node_modules");
    mkdirSync(nested);
    renameSync(join(modules, name), join(nested, name));
    assert.equal(node(folder, "main.mjs").stdout, "Hi\n");

    rmSync(nested, { recursive: true });
    assert.match(node(folder, "main.mjs").stderr, new RegExp(`turnstore cannot load ${name}.*optional dependencies`));
  }));

test("in a bundle each entry point names the setting that is needed, and works with it", () =>
  inFolder((folder) => {
    symlinkSync(tools, join(folder, "node_modules"));
    const bundleAndRun = (contents, format, external) => {
      const outfile = join(folder, format === "esm" ? "bundle.mjs" : "bundle.cjs");
      buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, platform: "node", format, external, outfile });
      return node(folder, outfile);
    };
    const frameworks = ["ai", "@langchain/*", "@openai/*"];
    for (const format of ["esm", "cjs"]) {
      for (const entry of Object.keys(manifest.exports).filter((entry) => !entry.endsWith(".json"))) {
        const { stderr } = bundleAndRun(`export * from "turnstore${entry.slice(1)}";`, format, frameworks);
        assert.match(stderr, /^Error: .*serverExternalPackages.*--external:turnstore/m, `${entry} as ${format}`);
      }
      assert.equal(bundleAndRun(APPEND, format, ["turnstore"]).stdout, "Hi\n");
    }
  }));

test("the root's manifest, which npm installs from git, says what the package's says", () => {
  const root = JSON.parse(readFileSync(path("../../../package.json"), "utf8").replaceAll("bindings/node/", ""));
  const shared =
    "name version license engines main types exports files dependencies peerDependencies peerDependenciesMeta";
  for (const field of shared.split(" ")) assert.deepEqual(root[field], manifest[field], field);
});

test("the root builds itself for another project, and not for its own `npm ci`", () =>
  inFolder((folder) => {
    // With no cargo to be found, a build fails at once.
    const options = (project) => ({ env: { PATH: folder, npm_config_local_prefix: project }, encoding: "utf8" });
    const prepare = (project) =>
      spawnSync(process.execPath, [path("../scripts/prepare-from-git.mjs")], options(project));
    assert.equal(prepare(path("../../..")).status, 0);
    assert.match(prepare(folder).stderr, /building turnstore needs Rust/);
  }));
