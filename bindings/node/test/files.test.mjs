// Bringing history in, and taking it out.

import assert from "node:assert/strict";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { convertMessages, open } from "turnstore";
import { assistant, inFolder, onEachDatabase, refused, user } from "./support.mjs";

const line = (id, text) => `${JSON.stringify({ id, messages: [user(text), assistant("Hello")] })}\n`;

onEachDatabase("import reports damage, and adds nothing twice", ({ store }) =>
  inFolder(async (folder) => {
    const path = join(folder, "chats.jsonl");
    await refused(store.importHistory(path), "not_found", "chats.jsonl");
    writeFileSync(path, `${line("a", "One")}{damaged\n${line("b", "Two")}`);
    assert.equal((await store.importHistory(path, { dryRun: true })).messages, 4);
    assert.deepEqual((await store.list()).items, []);

    const report = await store.importHistory(pathToFileURL(path));
    assert.deepEqual([report.messages, report.faults, report.problems[0].line], [4, 1, 2]);
    assert.deepEqual(await store.conversation("b").messages(), [user("Two"), assistant("Hello")]);
    assert.equal((await store.importHistory(path)).messages, 0);
  }),
);

onEachDatabase("import follows its source until it is aborted, or its callback throws", ({ store }) =>
  inFolder(async (folder) => {
    const path = join(folder, "chats.jsonl");
    writeFileSync(path, line("a", "One"));
    const controller = new AbortController();
    const later = [line("b", "Two")];
    const progress = ({ waiting, messages, totalBytes }) => {
      if (waiting && totalBytes > 0 && later.length > 0) appendFileSync(path, later.pop());
      if (messages === 4) controller.abort();
    };
    const report = await store.importHistory(path, { follow: true, progress, signal: controller.signal });
    assert.deepEqual([report.messages, report.stopped], [4, true]);
    await assert.rejects(
      store.importHistory(path, { follow: true, progress: () => assert.fail("no more") }),
      /no more/,
    );
  }),
);

onEachDatabase("another store's records convert to entries", async ({ chat }) => {
  const record = { type: "human", data: { content: "Hi", additional_kwargs: {} } };
  await chat.appendEntries(await convertMessages("langchain", [record]));
  assert.deepEqual(await chat.messages({ format: "openai-chat" }), [user("Hi")]);
  await refused(convertMessages("other", []), "invalid", "langchain");
});

onEachDatabase("an export imports into another store, which verifies", ({ store, chat }) =>
  inFolder(async (folder) => {
    await chat.append([user("Hi"), assistant("Hello")], { metadata: { snake_case: true } });
    await store.export(join(folder, "export.jsonl"));
    const other = await open(":memory:");
    await other.importHistory(join(folder, "export.jsonl"));
    assert.deepEqual(await other.conversation("chat").entries(), await chat.entries());
    assert.deepEqual((await other.verify()).damage, []);
    await other.close();
  }),
);
