import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { contextMessages, inTurn, TurnstoreSaver } from "turnstore/langgraph";
import { z } from "zod";
import { Adapter, CONTEXT, INPUT_TOKENS, OUTPUT_TOKENS, TURN } from "./adapter.mjs";

export default class LangGraph extends Adapter {
  ask(content) {
    return this.#run({ messages: [{ role: "user", content }] });
  }

  approve() {
    return this.#run(new Command({ resume: true }));
  }

  async #run(input) {
    const model = async ({ messages }, config) => {
      const request = await contextMessages(messages, config, { model: "openai:gpt-5", ...CONTEXT });
      const { verb, value, id } = this.read(request);
      if (verb === "story") await this.stall(config.signal);
      const said =
        verb === "say" ? { content: "Noted." } : { content: "", tool_calls: [{ id, name: verb, args: { value } }] };
      const usage_metadata = { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS, total_tokens: 0 };
      return { messages: [new AIMessage({ ...said, usage_metadata })] };
    };
    const tools = ["look", "pay"].map((name) => {
      const run = (args) => (name === "look" || interrupt("May I?")) && this.runTool(name, args);
      return tool(run, { name, schema: z.object({ value: z.string() }) });
    });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("model", model)
      .addNode("tools", new ToolNode(tools))
      .addEdge(START, "model")
      .addConditionalEdges("model", toolsCondition)
      .addEdge("tools", "model")
      .compile({ checkpointer: new TurnstoreSaver(this.store) });
    const config = { configurable: { thread_id: this.chat.id }, durability: "sync" };
    await inTurn(graph, config, (held) => held.invoke(input, config), TURN);
  }
}
