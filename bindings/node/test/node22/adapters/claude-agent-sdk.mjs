// The SDK's own program, on a stand-in for the API.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { TurnstoreSessionStore } from "turnstore/claude-agent-sdk";
import { z } from "zod";
import { Adapter, INPUT_TOKENS, OUTPUT_TOKENS, TURN } from "./adapter.mjs";

export default class ClaudeAgentSdk extends Adapter {
  async ask(prompt) {
    const api = createServer((request, response) => this.#answer(request, response)).listen(0, "127.0.0.1");
    await once(api, "listening");
    const env = {
      PATH: process.env.PATH,
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${api.address().port}`,
      ANTHROPIC_API_KEY: "none",
      CLAUDE_CONFIG_DIR: this.folder,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    };
    const look = tool("look", "Looks.", { value: z.string() }, async (input) => ({
      content: [{ type: "text", text: await this.runTool("look", input) }],
    }));
    const mcpServers = { shop: createSdkMcpServer({ name: "shop", tools: [look] }) };
    // After `close()` the program goes on writing to its folder for a while, so a query ends only with its exit.
    let exited;
    const spawnClaudeCodeProcess = ({ command, args, cwd, env, signal }) => {
      const program = spawn(command, args, { cwd, env, signal, stdio: ["pipe", "pipe", "ignore"] });
      exited = new Promise((resolve) => program.on("close", resolve));
      return program;
    };
    const work = async (turn) => {
      const session = { [(await turn.messages({ last: 1 })).length > 0 ? "resume" : "sessionId"]: this.chat.id };
      const options = {
        ...{ ...session, sessionStore: new TurnstoreSessionStore(turn), sessionStoreFlush: "eager" },
        ...{ env, cwd: this.folder, tools: [], mcpServers, allowedTools: ["mcp__shop__look"], spawnClaudeCodeProcess },
      };
      const messages = query({ prompt, options });
      turn.signal.addEventListener("abort", () => messages.close());
      for await (const _ of messages);
    };
    await this.chat.turn(undefined, TURN, work).finally(() => {
      api.close().closeAllConnections();
      return exited;
    });
  }

  async #answer(request, response) {
    if (request.method !== "POST") return response.end();
    const { model, messages } = await json(request);
    const { verb, value, id } = this.read(messages);
    const send = (type, fields) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
    response.setHeader("content-type", "text/event-stream");
    const usage = { input_tokens: INPUT_TOKENS, output_tokens: 0 };
    send("message_start", { message: { id: `msg_${id}`, role: "assistant", model, content: [], usage } });
    if (verb === "look") {
      send("content_block_start", {
        index: 0,
        content_block: { type: "tool_use", id, name: "mcp__shop__look", input: {} },
      });
      send("content_block_delta", {
        index: 0,
        delta: { type: "input_json_delta", partial_json: JSON.stringify({ value }) },
      });
    } else {
      send("content_block_start", { index: 0, content_block: { type: "text", text: "" } });
      send("content_block_delta", {
        index: 0,
        delta: { type: "text_delta", text: verb === "story" ? "Once " : "Noted." },
      });
    }
    if (verb === "story") await this.midway();
    send("content_block_stop", { index: 0 });
    const stop_reason = verb === "look" ? "tool_use" : "end_turn";
    send("message_delta", { delta: { stop_reason }, usage: { output_tokens: OUTPUT_TOKENS } });
    send("message_stop");
    response.end();
  }
}
