import { randomUUID } from "node:crypto";
import { isStepCount, streamText, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { loadMessages, respond } from "turnstore/ai-sdk";
import { z } from "zod";
import { Adapter, CONTEXT, INPUT_TOKENS, OUTPUT_TOKENS, TURN } from "./adapter.mjs";

export default class AiSdk extends Adapter {
  keepsText = true;

  ask(text) {
    return this.#post({ id: randomUUID(), role: "user", parts: [{ type: "text", text }] });
  }

  async approve() {
    const message = (await loadMessages(this.chat)).at(-1);
    const call = message.parts.find(({ approval }) => approval);
    Object.assign(call, { state: "approval-responded", approval: { ...call.approval, approved: true } });
    await this.#post(message);
  }

  async *#parts({ prompt, abortSignal }) {
    const { verb, value, id } = this.read(prompt);
    const isCall = verb === "look" || verb === "pay";
    if (isCall) {
      yield { type: "tool-call", toolCallId: id, toolName: verb, input: JSON.stringify({ value }) };
    } else {
      yield { type: "text-start", id };
      yield { type: "text-delta", id, delta: verb === "story" ? "Once " : "Noted." };
      if (verb === "story") await this.stall(abortSignal);
      yield { type: "text-end", id };
    }
    const usage = { inputTokens: { total: INPUT_TOKENS }, outputTokens: { total: OUTPUT_TOKENS } };
    yield { type: "finish", finishReason: { unified: isCall ? "tool-calls" : "stop" }, usage };
  }

  /** Throws what the page is told, in the form in which the other adapters throw it. */
  async #post(message) {
    const model = new MockLanguageModelV4({
      doStream: async (call) => ({ stream: ReadableStream.from(this.#parts(call)) }),
    });
    const toolNamed = (name) =>
      tool({ inputSchema: z.object({ value: z.string() }), execute: (input) => this.runTool(name, input) });
    const tools = { look: toolNamed("look"), pay: toolNamed("pay") };
    const response = await respond(this.chat, { message }, { model, tools, ...CONTEXT, turn: TURN }, (prompt) =>
      streamText({ ...prompt, model, tools, toolApproval: { pay: "user-approval" }, stopWhen: isStepCount(5) }),
    );
    if (!response.ok) throw await response.json();
    if ((await response.text()).includes('{"type":"abort"')) throw { code: "lease_lost" };
  }
}
