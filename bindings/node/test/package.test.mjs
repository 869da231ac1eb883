// The tarball of `npm pack`, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inFolder } from "./support.mjs";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const tools = path("../../../node_modules");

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
