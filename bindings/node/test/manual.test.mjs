import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inFolder } from "./support.mjs";

const root = fileURLToPath(new URL("../../..", import.meta.url));

test("the manual's quick start runs", () =>
  inFolder((folder) => {
    const [, code] = readFileSync(join(root, "docs/node.md"), "utf8").match(/^```js\n(.*?)^```$/ms);
    writeFileSync(join(folder, "main.mjs"), code);
    symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
    assert.match(execFileSync(process.execPath, ["main.mjs"], { cwd: folder, encoding: "utf8" }), /It ships today\./);
  }));
