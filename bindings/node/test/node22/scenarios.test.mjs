// One list of scenarios for every adapter. docs/adapters.md has the results as a table.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "turnstore";
import { inFolder, newSchema, user } from "../support.mjs";
import { INPUT_TOKENS, OUTPUT_TOKENS, untilStored } from "./adapters/adapter.mjs";

const SECRET = "hunter2hunter2";
const OPTIONS = { secrets: { KEY: SECRET } };

/** Each query of the Claude Agent SDK starts a program, so it runs on one database. */
function scenario(name, { claude = true, postgres = true }, body) {
  const cases = ["openai-agents", "langgraph", "ai-sdk"].flatMap((kind) =>
    (postgres ? ["SQLite", "PostgreSQL"] : ["SQLite"]).map((database) => [kind, database]),
  );
  for (const [kind, database] of claude ? [...cases, ["claude-agent-sdk", "SQLite"]] : cases) {
    test(`${name} (${kind}, ${database})`, { timeout: 100_000 }, () =>
      inFolder(async (folder) => {
        const location = database === "SQLite" ? join(folder, "test.db") : newSchema();
        const [{ default: Adapter }, store] = [await import(`./adapters/${kind}.mjs`), await open(location, OPTIONS)];
        const adapter = Object.assign(new Adapter(store, folder), { kind, location });
        await body(adapter, adapter.chat).finally(() => store.close());
      }),
    );
  }
}

const said = async (chat) => (await chat.messages({ format: "openai-chat" })).map(({ content }) => content);
const roles = async (chat) => (await chat.messages({ format: "openai-chat" })).map(({ role }) => role).join(" ");
const wasTold = ({ requests }, ...texts) => texts.map((text) => requests.at(-1).includes(text));

async function killIn(verb, { kind, location, folder, store }) {
  const source = `
    import { open } from "turnstore";
    import { untilStored } from "./adapters/adapter.mjs";
    import Adapter from "./adapters/${kind}.mjs";
    const [location, options, folder] = ${JSON.stringify([location, OPTIONS, folder])};
    const adapter = new Adapter(await open(location, options), folder);
    adapter.midway = () => untilStored(adapter, "${verb}").then(() => process.kill(-process.pid, "SIGKILL"));
    await adapter.ask("${verb}: parcel");`;
  // In a process group of its own, so that the programs which it starts die with it.
  const settings = { cwd: import.meta.dirname, detached: true, stdio: "inherit", timeout: 60_000 };
  const child = spawn(process.execPath, ["--input-type=module", "-e", source], settings);
  assert.deepEqual(await once(child, "exit"), [null, "SIGKILL"]);
  await store.endLeases("test");
}

async function endInMidStream(adapter, end) {
  adapter.midway = async () => {
    await untilStored(adapter, "story");
    await end();
    await new Promise(() => {});
  };
  await assert.rejects(adapter.ask("story: parcel"), { code: "lease_lost" });
}

scenario("two requests at once go one after the other", {}, async (adapter, chat) => {
  await Promise.all([adapter.ask("say: apples"), adapter.ask("say: pears")]);
  assert.equal(await roles(chat), "user assistant user assistant");
  assert.deepEqual(wasTold(adapter, "apples", "pears", "Noted."), [true, true, true]);
});

scenario("a kill in a stream", { postgres: false }, async (adapter, chat) => {
  await killIn("story", adapter);
  assert.deepEqual(await said(chat), adapter.keepsText ? ["story: parcel", "Once "] : ["story: parcel"]);
  await adapter.ask("say: hello");
  assert.deepEqual([...wasTold(adapter, "parcel", "Once"), (await said(chat)).at(-1)], [true, false, "Noted."]);
});

scenario("a kill in a tool", { postgres: false }, async (adapter, chat) => {
  await killIn("look", adapter);
  assert.deepEqual((await chat.openCalls())[0].arguments, { value: "parcel" });
  await adapter.ask("say: hello");
  assert.match(adapter.requests.at(-1), /interrupted/i);
  assert.deepEqual([adapter.ran, (await said(chat)).at(-1)], [[], "Noted."]);
});

scenario("a stop ends the run at once", {}, async (adapter, chat) => {
  await endInMidStream(adapter, () => chat.cancel());
  await adapter.ask("say: hello");
  assert.deepEqual(wasTold(adapter, "parcel", "Once"), [true, adapter.keepsText]);
});

scenario("a double approval runs the tool once", { claude: false }, async (adapter, chat) => {
  await adapter.ask("pay: five");
  assert.deepEqual([adapter.ran, await adapter.store.sweep({ idle: 0 })], [[], []]);
  for (const { reason } of await Promise.allSettled([adapter.approve(), adapter.approve()])) {
    if (reason) assert.match(reason.code, /conflict|not_found/);
  }
  assert.deepEqual([adapter.ran, await roles(chat)], [["five"], "user assistant tool assistant"]);
  assert.equal((await adapter.store.sweep({ idle: 0 })).length, 1);
});

scenario("a delete in mid-stream stays deleted", {}, async (adapter, chat) => {
  await endInMidStream(adapter, () => chat.delete());
  assert.deepEqual((await adapter.store.list()).items, []);
});

scenario("a history over budget is cut", { claude: false, postgres: false }, async (adapter, chat) => {
  for (const id of ["monday", chat.id]) await adapter.store.start(id, { contact: "ada" });
  await adapter.store.conversation("monday").append(user("My blender is green."));
  await chat.pin("policy", "No refunds.");
  for (let turn = 0; turn < 6; turn++) {
    if (turn === 4) await chat.note("It is raining.");
    await adapter.ask(`say: question${turn} ${turn < 5 ? "word ".repeat(300) : "blender"}`);
  }
  assert.deepEqual(wasTold(adapter, "No refunds.", "is green", "question5"), [true, true, true]);
  assert(adapter.requests.at(-1).split("word ").length < 1300);
  assert.equal(adapter.requests.map((request) => Number(request.includes("raining"))).join(""), "000010");
  assert.equal((await said(chat)).length, 12);
  assert.doesNotMatch(JSON.stringify(await chat.messages()), /refunds|raining|green/);
});

scenario("usage reaches the ledger", { postgres: false }, async (adapter) => {
  await adapter.ask("look: parcel");
  const [{ inputTokens, outputTokens }] = await adapter.store.usage();
  assert.deepEqual([inputTokens, outputTokens], [2 * INPUT_TOKENS, 2 * OUTPUT_TOKENS]);
});

scenario("an annotation stays, and changes nothing", { postgres: false }, async (adapter, chat) => {
  await adapter.ask("say: apples");
  const { id } = (await chat.entries()).at(-1);
  await chat.annotate(id, { rating: 1 });
  await adapter.ask("say: pears");
  assert.deepEqual([(await chat.entry(id)).metadata, (await said(chat)).length], [{ rating: 1 }, 4]);
  assert.deepEqual(wasTold(adapter, "Noted.", '"rating"'), [true, false]);
});

scenario("a secret is not stored", { postgres: false }, async (adapter) => {
  await adapter.ask(`look: ${SECRET}`);
  await adapter.store.export(join(adapter.folder, "all.jsonl"));
  const stored = readFileSync(join(adapter.folder, "all.jsonl"), "utf8");
  assert.deepEqual([stored.includes("<secret>KEY</secret>"), stored.includes(SECRET)], [true, false]);
});

scenario("an approved tool never gets a redaction mark", { claude: false, postgres: false }, async (adapter) => {
  // The model may have a secret from elsewhere than the log.
  adapter.read = () => ({ verb: "pay", value: SECRET, id: "call_1" });
  const approving = adapter.ask("pay: it").then(() => adapter.approve());
  await assert.rejects(approving, { code: "invalid", message: /redact/ });
  assert.deepEqual(adapter.ran, []);
});
