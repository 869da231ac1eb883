// The messages for a model node: repaired, within a budget, and with the conversation's pins, notes and summary.

import { type BaseMessage, type BaseMessageLike, coerceMessageLikeToMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import type { Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { ContextOptions } from "../generated/methods.js";
import type { ProfileChoice } from "../generated/types.js";
import { TurnstoreSaver } from "./saver.mjs";
import { isMessageList, isTransparent, Packer, unpack } from "./values.mjs";

export interface ContextMessagesOptions extends Omit<ContextOptions, "tools" | "requestFormat"> {
  /** The provider, if `model` does not tell it. */
  profile?: ProfileChoice;
  /** What the model is bound to, so that the budget counts it. */
  tools?: Parameters<typeof convertToOpenAITool>[0][];
}

/**
 * Gives what a node of a graph with a `TurnstoreSaver` should send to its model. The state stays as it is.
 *
 * @param given The state's messages, after any system messages of the node's own.
 * @param config The node's second argument.
 * @example
 * await model.invoke(await contextMessages(state.messages, config, { model: "openai:gpt-5", budget: 100_000 }));
 */
export async function contextMessages(
  given: BaseMessageLike[],
  config: RunnableConfig,
  { profile = "auto", tools = [], ...options }: ContextMessagesOptions = {},
): Promise<BaseMessage[]> {
  const run = config?.configurable ?? {};
  const saver = run.__pregel_checkpointer;
  if (!(saver instanceof TurnstoreSaver)) {
    throw new TurnstoreError("invalid", "contextMessages takes the config of a node in a graph with a TurnstoreSaver");
  }
  const [thread, all] = [saver.thread(config), given.map(coerceMessageLikeToMessage)];
  const isRoot = Object.keys(run.checkpoint_map).length === 1 && isTransparent(saver.serde);
  const channel = isRoot ? run.__pregel_read(["messages"]).messages : undefined;
  const state = isMessageList(channel) ? channel : [];
  const first = all.findIndex((message) => message.type !== "system" || message === state[0]);
  const own = first < 0 ? all : all.slice(0, first);
  const messages = all.slice(own.length);

  const isLog = state.length > 0 && state.length === messages.length && state.every((it, at) => it === messages[at]);
  if (isLog) await thread.show(run.checkpoint_map[""], state);
  const packer = new Packer(saver.serde);
  const payloads = isLog ? undefined : messages.map((message) => packer.payload(message));
  await packer.finish();
  // The node's system messages take their share of the budget as one more tool.
  const counted: Json[] = tools.map((tool) => convertToOpenAITool(tool));
  if (own.length > 0) counted.push({ name: "instructions", description: own.map(({ text }) => text).join("") });
  const { request, receipt } = await thread.chat.context(profile, {
    ...options,
    ...(payloads && { messages: payloads, format: "langchain" }),
    ...(counted.length > 0 && { tools: counted }),
    requestFormat: "langchain",
  });
  thread.memory[isLog ? "receipt" : "unspent"] = receipt;
  return [...own, ...(await unpack(saver.serde, { __messages__: request.messages.map(tagged) }))];
}

const tagged = (payload: Json) => ({ __message__: payload });
