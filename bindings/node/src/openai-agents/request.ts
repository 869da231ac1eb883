// What the runner starts from, and what each of its model calls gets.

import { isDeepStrictEqual } from "node:util";
import type { Agent, AgentInputItem, CallModelInputFilter, RunConfig, RunContext, RunItem } from "@openai/agents-core";
import type { Json } from "../common.js";
import type { ContextOptions } from "../generated/methods.js";
import type { Turn } from "../handles.js";
import { format, readItems } from "./items.js";
import type { Recording } from "./recording.js";

/** The part of the log that a budget can hold. */
export async function readWindow(turn: Turn, budget: number | undefined): Promise<AgentInputItem[]> {
  const leftOut = budget ? (await turn.context("openai-responses", { budget, peek: true })).leftOut : [];
  const gaps = leftOut.filter(({ whole, rule }) => whole && (rule === "budget" || rule === "summary"));
  const items: AgentInputItem[] = [];
  let after: number | undefined;
  for (const { seq, lastSeq } of gaps.sort((a, b) => (a.seq ?? 0) - (b.seq ?? 0))) {
    items.push(...(await readItems(turn, { after, before: seq ?? undefined })));
    after = lastSeq ?? undefined;
  }
  return [...items, ...(await readItems(turn, { after }))];
}

export interface Requests {
  turn: Turn;
  run: RunContext<unknown>;
  recording: Recording;
  options: ContextOptions;
  config: RunConfig;
  omitsIds: boolean;
  /** The caller's filter, which goes first. */
  own: CallModelInputFilter | undefined;
  /** The items of a resumed run, which by its first request has made the calls that were approved. */
  resumedItems: (() => RunItem[]) | undefined;
  /** Waited for before the first request. */
  ready: Promise<unknown>;
}

/** Stores the last step, and gives the next request. The log is its source only while the input is what it holds. */
export function inputFilter({ turn, run, recording, options, own, ...rest }: Requests): CallModelInputFilter {
  let last: AgentInputItem[] | undefined;
  let followsLog = true;
  const withIds = (items: Json[]) =>
    rest.omitsIds ? items.map(({ id, ...item }) => (item.type === "reasoning" ? item : { id, ...item })) : items;

  return async ({ modelData, agent, context }) => {
    await rest.ready;
    const { input } = modelData;
    if (last) {
      const added = input.slice(last.length);
      followsLog &&= isDeepStrictEqual(input.slice(0, last.length), last) && recording.holdsEarly(added);
      if (followsLog) await recording.add(added);
    } else if (rest.resumedItems) {
      await recording.complete(rest.resumedItems());
    }
    last = input;

    let [chosen, isLog] = [modelData, followsLog];
    if (own) {
      // With the interrupted calls, which the runner drops and the model is told of.
      const shown = isLog ? withIds(await readWindow(turn, options.budget ?? undefined)) : input;
      chosen = await own({ modelData: { ...modelData, input: structuredClone(shown) }, agent, context });
      isLog &&= isDeepStrictEqual(chosen.input, shown);
    }
    const instructions = chosen.instructions ?? modelData.instructions;
    const { name, profile } = await describeModel(agent.model || rest.config.model, rest.config);
    recording.model = name;
    const { request } = await turn.context(profile, {
      model: recording.model,
      store: agent.modelSettings.store,
      tools: await costsBesideInput(agent, run, instructions),
      ...options,
      ...(isLog ? {} : { messages: chosen.input, format }),
      requestFormat: format,
    });
    return { input: withIds((request as Json).messages), instructions };
  };
}

/** Of the SDK's models, only the one for Responses shows its name. The others get the rules of Chat Completions. */
async function describeModel(given: RunConfig["model"], { modelProvider }: RunConfig) {
  const model: Json = typeof given === "object" ? given : await modelProvider?.getModel(given || undefined);
  const name: string | undefined = model?._model ?? (typeof given === "string" && given !== "" ? given : undefined);
  return { name, profile: model?._model ? "openai-responses" : "openai-chat" } as const;
}

/** Definitions that only take their share of the budget, since the runner sends its own. */
async function costsBesideInput(agent: Agent<Json, Json>, run: RunContext<unknown>, instructions: string | undefined) {
  const functions = (await agent.getAllTools(run)).filter((tool) => tool.type === "function");
  const handoffs = await agent.getEnabledHandoffs(run);
  const output = agent.outputType.schema ?? agent.outputType.toJSONSchema?.({ unrepresentable: "any" });
  const costs = [
    ...functions.map(({ name, description, parameters }) => ({ name, description, parameters })),
    ...handoffs.map((one) => ({
      name: one.toolName,
      description: one.toolDescription,
      parameters: one.inputJsonSchema,
    })),
    ...(instructions ? [{ name: "agent_instructions", description: instructions, parameters: {} }] : []),
    ...(output ? [{ name: "agent_output", description: JSON.stringify(output), parameters: {} }] : []),
  ];
  return costs.length > 0 ? costs : undefined;
}
