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
  /** Absent if the conversation has no system prompt, so that an agent's own stays. */
  instructions?: SystemModelMessage[];
  messages: ModelMessage[];
  /** Aborts when the turn is stopped, from any process. */
  abortSignal: AbortSignal;
  /** Holds a tool back until its call is on disk. */
  onToolExecutionStart(event: { toolCall: { toolCallId: string } }): Promise<void>;
  /** Keeps the later steps of a tool loop within the budget. */
  prepareStep(step: { stepNumber: number; messages: ModelMessage[] }): Promise<{ messages?: ModelMessage[] }>;
}

const BUDGET_RULES = ["budget", "old_output", "old_image", "old_part", "repeated_output", "oversized_output"];

/** `approved` is the stored message with its approvals, if the SDK is to run their calls first. */
export async function buildPrompt(chat: Conversation, given: PromptOptions, approved?: UIMessage) {
  const { model, tools = {}, profile, ...options } = given;
  const id = typeof model === "string" ? model : model.modelId;
  const { request, leftOut } = await chat.context(profile ?? "auto", {
    ...options,
    model: profile || typeof model === "string" || model.provider === "gateway" ? id : `${model.provider}:${id}`,
    tools: await describeTools(tools),
    requestFormat: "ai-sdk",
  });
  const all: ModelMessage[] = (request as Json).messages;
  await finishParts(all, tools);
  const start = all.findIndex(({ role }) => role !== "system");
  const [instructions, messages] = [all.slice(0, start) as SystemModelMessage[], all.slice(start)];
  const cuts = JSON.stringify(leftOut.filter(({ rule }) => BUDGET_RULES.includes(rule)));
  const sent = approved ? await endWith(approved, messages, tools) : messages;
  return { model: id, cuts, messages: sent, ...(instructions.length > 0 && { instructions }) };
}

/**
 * The messages for a later step, if the budget cuts more than it did for the first. Until then the SDK's `own` stay, so
 * that the prompt cache and the thinking that is bound to them hold.
 */
export async function fitStep(chat: Conversation, options: PromptOptions, firstCuts: string, own: ModelMessage[]) {
  const { cuts, messages } = await buildPrompt(chat, { ...options, peek: true });
  if (cuts === firstCuts) return {};
  // The store cuts what a tool returned, of which its `toModelOutput` may show far less.
  const results = (all: ModelMessage[]): Json[] => all.flatMap((one): Json => (one.role === "tool" ? one.content : []));
  const shown = new Map(results(own).map(({ toolCallId, output }) => [toolCallId, output]));
  for (const part of results(messages)) {
    const output = shown.get(part.toolCallId);
    if (output && JSON.stringify(output).length < JSON.stringify(part.output).length) part.output = output;
  }
  return { messages };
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
    const shown = await tools[toolName]?.toModelOutput?.({ toolCallId, input: inputs.get(toolCallId), output: stored });
    const isJson = output.type === "text" && typeof stored !== "string";
    part.output = shown ?? (isJson ? { type: "json", value: stored } : output);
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
