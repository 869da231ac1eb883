// The budgeted, repaired request, as the arguments of `streamText`.

import type { LanguageModel, ModelMessage, SystemModelMessage, ToolSet, UIMessage } from "ai";
import type { Json } from "../common.js";
import type { ContextOptions } from "../generated/methods.js";
import type { Profile } from "../generated/types.js";
import type { Conversation } from "../handles.js";

/** The options of `context`, with the model and the tools as the AI SDK has them. */
export interface PromptOptions extends Omit<ContextOptions, "model" | "tools" | "requestFormat" | "signal"> {
  /** The model that will answer. Its provider and its id choose the rules, and how tokens are counted. */
  model: LanguageModel;
  /** The tools that it will get, which count in the budget. */
  tools?: ToolSet;
  /** The provider's profile, where the model's provider does not tell it, as behind a proxy. */
  profile?: Profile;
}

/** Spread it into the options of `streamText`. */
export interface Prompt {
  instructions: SystemModelMessage[];
  messages: ModelMessage[];
  /** Aborts when the turn is stopped, from any process. */
  abortSignal: AbortSignal;
  /** Holds a tool back until its call is on disk. */
  onToolExecutionStart(event: { toolCall: { toolCallId: string } }): Promise<void>;
}

/** `approved` is the stored message with its approvals, if the SDK is to run their calls first. */
export async function buildPrompt(chat: Conversation, given: PromptOptions, approved?: UIMessage) {
  const { model, tools = {}, profile, ...options } = given;
  const id = typeof model === "string" ? model : model.modelId;
  const { request } = await chat.context(profile ?? "auto", {
    ...options,
    model: profile || typeof model === "string" || model.provider === "gateway" ? id : `${model.provider}:${id}`,
    tools: await describeTools(tools),
    requestFormat: "ai-sdk",
  });
  const all: ModelMessage[] = (request as Json).messages;
  await finishParts(all, tools);
  const start = all.findIndex(({ role }) => role !== "system");
  const [instructions, messages] = [all.slice(0, start) as SystemModelMessage[], all.slice(start)];
  return { model: id, instructions, messages: approved ? await endWith(approved, messages, tools) : messages };
}

async function describeTools(tools: ToolSet): Promise<Json[]> {
  const { asSchema } = await import("ai");
  const describe = async ([name, { description, inputSchema }]: [string, ToolSet[string]]) => ({
    name,
    description: typeof description === "string" ? description : "",
    inputSchema: await asSchema(inputSchema).jsonSchema,
  });
  const functions = Object.entries(tools).filter(([, tool]) => tool.type !== "provider");
  return await Promise.all(functions.map(describe));
}

/** Does what JSON and the store cannot: makes `URL`s, and asks each tool what the model is to see of its output. */
async function finishParts(messages: ModelMessage[], tools: ToolSet): Promise<void> {
  const inputs = new Map<string, unknown>();
  for (const part of messages.flatMap(({ content }): Json => content)) {
    const { type, toolCallId, toolName, output, stored } = part;
    if (type === "tool-call") inputs.set(toolCallId, part.input);
    for (const { data } of output?.type === "content" ? output.value : [part]) {
      if (data?.type === "url") data.url = new URL(data.url);
    }
    if (stored === undefined) continue;
    delete part.stored;
    part.output =
      (await tools[toolName]?.toModelOutput?.({ toolCallId, input: inputs.get(toolCallId), output: stored })) ?? output;
  }
}

/**
 * The SDK runs approved calls only if its own form of their step ends the messages. Notes and tail pins then go before
 * that step, which is where the model saw them.
 */
async function endWith(approved: UIMessage, messages: ModelMessage[], tools: ToolSet): Promise<ModelMessage[]> {
  const { convertToModelMessages } = await import("ai");
  const lastStep = (await convertToModelMessages([approved], { tools, ignoreIncompleteToolCalls: true })).slice(-2);
  const start = messages.findLastIndex(({ role }) => role === "assistant");
  const tail = messages.slice(start).filter(({ role }) => role === "user");
  return [...messages.slice(0, start), ...tail, ...lastStep];
}
