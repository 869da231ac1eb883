// Each adapter in this folder is set up as docs/adapters.md shows, behind its framework's own runner, on this model.

import { randomUUID } from "node:crypto";

export const [INPUT_TOKENS, OUTPUT_TOKENS] = [15, 7];
export const CONTEXT = { budget: 1600, recall: 300 };
export const TURN = { worker: "test" };

/**
 * The model obeys the last `VERB: VALUE` that it was told. To `say` it answers. To `look` and `pay` it calls that tool,
 * of which `pay` needs approval. To `story` it begins with "Once". `midway` is awaited after that word, and inside `look`.
 */
export class Adapter {
  /** Whether an answer's text is stored while it streams. */
  keepsText = false;
  requests = [];
  ran = [];
  midway = async () => {};

  constructor(store, folder) {
    this.store = store;
    this.folder = folder;
    this.chat = store.conversation("8b0e7f0a-4c1d-4f5e-9a3b-2d6c8e1f7a90");
  }

  /** Gives the verb to obey, its value, and an id for a call. */
  read(messages) {
    const request = JSON.stringify(messages);
    this.requests.push(request);
    const told = [...request.matchAll(/\b(say|look|pay|story): ([\w<>/]+)/g)].at(-1);
    const verb = request.slice(told.index).includes("RESULT") ? "say" : told[1];
    return { verb, value: told[2], id: `call_${randomUUID().slice(0, 8)}` };
  }

  async runTool(name, { value }) {
    this.ran.push(value);
    if (name === "look") await this.midway();
    return "RESULT";
  }

  /** Waits in the middle of a story, as a provider's client does until its signal aborts. */
  async stall(signal) {
    await Promise.race([this.midway(), new Promise((resolve) => signal.addEventListener("abort", resolve))]);
    signal.throwIfAborted();
  }
}

/** Waits for all that the adapter stores of a run before the middle of its story or its tool. */
export async function untilStored({ store, chat, keepsText }, verb) {
  const hasArrived = async () => (verb === "look" ? await chat.openCalls() : await chat.messages()).length > 0;
  for await (const _ of store.follow({ after: 0 })) if (await hasArrived()) break;
  if (!keepsText || verb !== "story") return;
  for await (const chunk of chat.followReply()) if ((chunk.delta ?? chunk) === "Once ") return;
}
