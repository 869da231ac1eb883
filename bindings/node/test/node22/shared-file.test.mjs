// The program uses the store's file with `node:sqlite`, which is a second copy of SQLite in the process.

import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { open } from "turnstore";
import { inChild, inFolder, user } from "../support.mjs";

const worker = (name) => `
  import { execFileSync } from "node:child_process";
  import { copyFileSync } from "node:fs";
  import { DatabaseSync } from "node:sqlite";
  import { open } from "turnstore";
  const chat = (await open(location, { durability: "normal" })).conversation("${name}");
  for (let number = 0; number < 60; number++) {
    const appended = chat.append({ role: "user", content: String(number) });
    const own = new DatabaseSync(location);
    own.exec("PRAGMA busy_timeout = 60000; PRAGMA synchronous = NORMAL");
    own.exec("INSERT INTO orders SELECT count(*) FROM messages");
    if (number % 10 === 0) own.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    if (number % 20 === 7) execFileSync("true");
    own.close();
    for (const suffix of ["", "-shm"]) copyFileSync(location + suffix, location + ".${name}");
    await appended;
  }
  process.kill(process.pid, "SIGKILL");`;

test("workers that also use the file themselves, and are killed, lose nothing", () =>
  inFolder(async (folder) => {
    const location = join(folder, "app.db");
    await (await open(location)).close();
    const own = new DatabaseSync(location);
    own.exec("CREATE TABLE orders (messages)");
    own.close();

    const names = ["a", "b"];
    await Promise.all(names.map((name) => assert.rejects(inChild(location, worker(name)), { signal: "SIGKILL" })));

    const store = await open(location);
    const expected = Array.from({ length: 60 }, (_, number) => user(String(number)));
    for (const name of names) assert.deepEqual(await store.conversation(name).messages(), expected);
    own.open();
    assert.equal(own.prepare("SELECT count(*) AS count FROM orders").get().count, 120);
    own.close();
    assert((await store.verify()).ok);
    await store.close();
  }));
