import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { open, TurnstoreError } from "turnstore";

export const user = (content) => ({ role: "user", content });
export const assistant = (content) => ({ role: "assistant", content });

export async function inFolder(body) {
  const folder = mkdtempSync(join(tmpdir(), "turnstore-"));
  try {
    return await body(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function newSchema() {
  const server = process.env.TURNSTORE_TEST_POSTGRES;
  assert(server, "TURNSTORE_TEST_POSTGRES is not set: use scripts/with-postgres");
  return `${server}${server.includes("?") ? "&" : "?"}schema=test_${randomUUID().replaceAll("-", "")}`;
}

/** Runs a test on a new store of each kind. */
export function onEachDatabase(name, body, options = {}) {
  const run = async (location) => {
    const store = await open(location, options);
    try {
      await body({ store, chat: store.conversation("chat"), location });
    } finally {
      await store.close();
    }
  };
  test(`${name} (SQLite)`, () => inFolder((folder) => run(join(folder, "test.db"))));
  test(`${name} (PostgreSQL)`, () => run(newSchema()));
}

/** Asserts that a call fails with a code, and with a message that holds some text. */
export function refused(promise, code, text = "") {
  return assert.rejects(promise, (error) => {
    assert(error instanceof TurnstoreError, error);
    assert.equal(error.code, code, error.message);
    assert(error.message.includes(text), error.message);
    return true;
  });
}

/** Runs an ES module in a new process of this runtime, with `location` defined, and gives what it printed. */
export async function inChild(location, source) {
  const script = `const location = ${JSON.stringify(location)};\n${source}`;
  const options = { cwd: new URL(".", import.meta.url), timeout: 60_000 };
  return (await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], options)).stdout.trim();
}
