import { Agent, setTracingDisabled, tool, Usage } from "@openai/agents-core";
import {
  assistantMessage,
  functionCall,
  modelResponder,
  modelStreamResponder,
  ScriptedModel,
} from "@openai/agents-core/testing";
import { streamInTurn } from "turnstore/openai-agents";
import { z } from "zod";
import { Adapter, CONTEXT, INPUT_TOKENS, OUTPUT_TOKENS, TURN } from "./adapter.mjs";

setTracingDisabled(true);

export default class OpenAIAgents extends Adapter {
  keepsText = true;

  async ask(text) {
    const answer = modelResponder(({ request }) => {
      const { verb, value, id } = this.read(request.input);
      const item = verb === "say" ? assistantMessage("Noted.") : functionCall(verb, { value }, { callId: id });
      const usage = new Usage({ requests: 1, inputTokens: INPUT_TOKENS, outputTokens: OUTPUT_TOKENS });
      return { output: [item], usage };
    });
    const stall = (signal) => this.stall(signal);
    const story = modelStreamResponder(async function* ({ request }) {
      yield { type: "output_text_delta", delta: "Once " };
      await stall(request.signal);
    });
    const parameters = z.object({ value: z.string() });
    const tools = ["look", "pay"].map((name) => {
      const execute = (input) => this.runTool(name, input);
      return tool({ name, description: "", parameters, execute, needsApproval: name === "pay" });
    });
    const model = new ScriptedModel(text?.startsWith("story") ? [story] : [answer, answer]);
    await streamInTurn(this.chat, new Agent({ name: "Clerk", model, tools }), text, { ...CONTEXT, turnOptions: TURN });
  }

  async approve() {
    await this.chat.approve();
    await this.ask();
  }
}
