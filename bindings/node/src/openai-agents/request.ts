// What the runner starts from, and what each of its model calls gets.

import { isDeepStrictEqual } from "node:util";
import type { Agent, AgentInputItem, CallModelInputFilter, RunContext } from "@openai/agents-core";
import type { Json } from "../common.js";
import type { ContextOptions } from "../generated/methods.js";
import type { Turn } from "../handles.js";
import { format, readItems } from "./items.js";
import type { Recording } from "./recording.js";

const profile = "openai-responses";

/** The part of the log that a budget can hold. */
export async function readWindow(turn: Turn, budget: number | undefined): Promise<AgentInputItem[]> {
  const leftOut = budget ? (await turn.context(profile, { budget, peek: true })).leftOut : [];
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
  defaultModel: unknown;
  omitsIds: boolean;
  /** The caller's filter, which goes first. */
  own: CallModelInputFilter | undefined;
  /** The ids of the calls that a resumed run is to make first. */
  approved: string[];
  /** Waited for before the first request. */
  ready: Promise<unknown>;
}

/** Stores the last step, and gives the next request. The log is its source only while the input is what it holds. */
export function inputFilter({ turn, run, recording, options, own, approved, ...rest }: Requests): CallModelInputFilter {
  let last: AgentInputItem[] | undefined;
  let followsLog = true;
  const withIds = (items: Json[]) =>
    rest.omitsIds ? items.map(({ id, ...item }) => (item.type === "reasoning" ? item : { id, ...item })) : items;

  return async ({ modelData, agent, context }) => {
    await rest.ready;
    const { input } = modelData;
    const isResult = (item: Json) => approved.includes(item.callId) && !item.type.endsWith("_call");
    const added = last ? input.slice(last.length) : input.filter(isResult);
    followsLog &&= !last || (isDeepStrictEqual(input.slice(0, last.length), last) && recording.holdsEarly(added));
    last = input;
    if (followsLog) await recording.add(added);

    let [chosen, isLog] = [modelData, followsLog];
    if (own) {
      // With the interrupted calls, which the runner drops and the model is told of.
      const shown = isLog ? withIds(await readWindow(turn, options.budget ?? undefined)) : input;
      chosen = await own({ modelData: { ...modelData, input: structuredClone(shown) }, agent, context });
      isLog &&= isDeepStrictEqual(chosen.input, shown);
    }
    const instructions = chosen.instructions ?? modelData.instructions;
    recording.model = [agent.model, rest.defaultModel].map(nameOf).find(Boolean);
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

function nameOf(model: Json): string | undefined {
  const name = typeof model === "string" ? model : model?._model;
  return typeof name === "string" && name !== "" ? name : undefined;
}

/** Definitions that only take their share of the budget, since the runner sends its own. The instructions are one more. */
async function costsBesideInput(agent: Agent<Json, Json>, run: RunContext<unknown>, instructions: string | undefined) {
  const functions = (await agent.getAllTools(run)).filter((tool) => tool.type === "function");
  const handoffs = await agent.getEnabledHandoffs(run);
  const costs = [
    ...functions.map(({ name, description, parameters }) => ({ name, description, parameters })),
    ...handoffs.map((one) => ({
      name: one.toolName,
      description: one.toolDescription,
      parameters: one.inputJsonSchema,
    })),
    ...(instructions ? [{ name: "agent_instructions", description: instructions, parameters: {} }] : []),
  ];
  return costs.length > 0 ? costs : undefined;
}
