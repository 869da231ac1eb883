// Running the SDK's runner inside a turn.

import type * as Sdk from "@openai/agents-core";
import type { Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { TurnOptions } from "../generated/methods.js";
import { type Conversation, checkConversation, type Reply, Turn } from "../handles.js";
import { format, keyOf } from "./items.js";
import { itemsOf, Recording } from "./recording.js";
import { inputFilter, readWindow } from "./request.js";

/** The state document that holds a run while it waits for approval. */
const PAUSED_RUN = "openai-agents-js/paused-run";

type AnyAgent = Sdk.Agent<Json, Json>;
type Input = string | Sdk.AgentInputItem[] | null | undefined;
type Result = Sdk.RunResult<Json, Json> | Sdk.StreamedRunResult<Json, Json>;

/** Other options go to the runner, such as `context` and `maxTurns`. */
export interface RunInTurnOptions<Context = undefined>
  extends Omit<Sdk.NonStreamRunOptions<Context>, "session" | "sessionInputCallback" | "stream"> {
  /** The most tokens in each model call. */
  budget?: number;
  /** The most of those for passages from what the window leaves out, and the contact's other conversations. */
  recall?: number;
  /** Those of `new Runner`, such as `model` and `modelProvider`. */
  runConfig?: Partial<Sdk.RunConfig>;
  /** Those of `chat.turn`, such as `ifBusy` and `lease`. */
  turnOptions?: TurnOptions;
}

/**
 * Runs the agent inside a turn, so that overlapping runs, in any process, go one after another. Each model call gets the
 * pins, the notes and the budget, and each call is stored before its tool runs. A run that needs approval suspends the
 * turn: answer with `chat.approve` or `chat.decline`, and call this again without input. After `chat.cancel`, from any
 * process, it throws `lease_lost`.
 * @param chat A conversation, or a turn that is held already, as a worker's is. Its holder then commits it.
 */
export async function runInTurn<Agent extends AnyAgent, Context = undefined>(
  chat: Conversation,
  agent: Agent,
  input?: Input,
  options: RunInTurnOptions<Context> = {},
): Promise<Sdk.RunResult<Context, Agent>> {
  return (await inTurn("runInTurn", chat, agent, input, options)) as Sdk.RunResult<Context, Agent>;
}

/** Like `runInTurn`, with a stream for `read`. Its text is a durable reply, which `chat.followReply` reads too. */
export async function streamInTurn<Agent extends AnyAgent, Context = undefined>(
  chat: Conversation,
  agent: Agent,
  input?: Input,
  options: RunInTurnOptions<Context> = {},
  read: (result: Sdk.StreamedRunResult<Context, Agent>) => unknown = () => {},
): Promise<Sdk.StreamedRunResult<Context, Agent>> {
  return (await inTurn("streamInTurn", chat, agent, input, options, read)) as Sdk.StreamedRunResult<Context, Agent>;
}

async function inTurn(name: string, chat: Conversation, agent: AnyAgent, input: Input, given: Json, read?: Json) {
  checkConversation(name, chat);
  const { turnOptions, ...options } = given;
  const items = typeof input === "string" ? [{ type: "message", role: "user", content: input }] : input;
  const sdk = await sdkOf(name, agent);
  const work = async (turn: Turn) => {
    const result = await turn.reply({ format }, (reply) => runWith(sdk, turn, reply, agent, options, read));
    await pauseIfAsked(turn, result);
    return result;
  };
  if (!(chat instanceof Turn))
    return await chat.turn(items?.length ? items : undefined, { format, ...turnOptions }, work);
  if (items?.length || turnOptions) {
    throw new TurnstoreError("invalid", `${name}: a turn that is held has its input and its options already`);
  }
  return await work(chat);
}

/** The SDK has one build for `import` and one for `require`, whose classes do not mix. */
async function sdkOf(name: string, agent: unknown): Promise<typeof Sdk> {
  const imported: Json = await import("@openai/agents-core");
  const sdk = agent instanceof imported.Agent ? imported : require("@openai/agents-core");
  if (agent instanceof sdk.Agent) return sdk;
  throw new TurnstoreError("invalid", `${name} takes an Agent of the installed @openai/agents-core`);
}

async function runWith(sdk: typeof Sdk, turn: Turn, reply: Reply, agent: AnyAgent, given: Json, read?: Json) {
  const { budget, recall, runConfig, ...options } = given;
  const runner = new sdk.Runner(runConfig);
  const context = options.context instanceof sdk.RunContext ? options.context : new sdk.RunContext(options.context);
  const resumed = await resumedRun(sdk, turn, agent, options.context === undefined ? undefined : context);
  const run = resumed ? new sdk.RunResult(resumed.state).runContext : context;
  const recording = new Recording(turn, reply, run, resumed?.stored ?? []);
  runner.on("agent_tool_start", (_run, _agent, _tool, { toolCall }) => recording.beforeTool(toolCall));

  const [begun, ending] = [new AbortController(), new AbortController()];
  const callModelInputFilter = inputFilter({
    turn,
    run,
    recording,
    options: { budget, recall },
    config: runner.config,
    omitsIds: (options.reasoningItemIdPolicy ?? runner.config.reasoningItemIdPolicy) === "omit",
    own: options.callModelInputFilter ?? runner.config.callModelInputFilter,
    resumedItems: resumed && (() => new sdk.RunResult(resumed.state).newItems),
    ready: new Promise((resolve) => (read ? begun.signal.addEventListener("abort", resolve) : resolve(undefined))),
  });
  const signal = AbortSignal.any([reply.signal, ending.signal, options.signal].filter(Boolean));
  try {
    const start = resumed?.state ?? (await readWindow(turn, budget));
    const all = { ...options, context: run, callModelInputFilter, signal, stream: Boolean(read) };
    const result: Json = await runner.run(agent, start, all);
    if (read) {
      writeAsItStreams(result, reply, recording);
      begun.abort();
      await read(result);
      await result.completed;
      // A stream that is cancelled ends without an error, and with half an answer.
      if (result.cancelled) throw signal.reason ?? new DOMException("the stream was cancelled", "AbortError");
    }
    await recording.complete(result.newItems);
    await recording.storeBill();
    return result as Result;
  } catch (error) {
    ending.abort();
    if (reply.signal.aborted) throw new TurnstoreError("lease_lost", reply.signal.reason.message);
    // The tools of its last step have run, and no request follows that would store their results.
    const state = error instanceof sdk.MaxTurnsExceededError && error.state;
    if (state) await recording.complete(new sdk.RunResult(state).newItems).catch(() => {});
    await (options.signal?.aborted ? reply.cancel() : recording.storeBill()).catch(() => {});
    throw error;
  }
}

/** The caller may read the events late, so they are taken as they are queued. */
function writeAsItStreams(result: Json, reply: Reply, recording: Recording): void {
  const add = result._addItem.bind(result);
  result._addItem = (event: Json) => {
    if (event.data?.type === "output_text_delta") reply.write(event.data.delta);
    if (event.data?.type === "response_done") recording.step = event.data.response.output;
    add(event);
  };
}

const idOf = ({ rawItem }: Json): string => rawItem.callId ?? rawItem.providerData?.id ?? rawItem.id;

async function pauseIfAsked(turn: Turn, { interruptions, state }: Result): Promise<void> {
  if (interruptions.length === 0) return;
  const asked = interruptions.map((one) => ({ id: idOf(one), name: one.name, arguments: one.arguments }));
  if (await turn.hasSecret(asked)) {
    throw new TurnstoreError(
      "invalid",
      "a call that needs approval cannot wait for it: redaction changes its arguments",
    );
  }
  await turn.setState(PAUSED_RUN, { turn: turn.id, run: JSON.parse(state.toString()) });
  // The calls of a hosted MCP server, or of an agent that is a tool, are not in the log.
  const inLog = new Set((await turn.openCalls()).map(({ id }) => id));
  const others = asked.filter(({ id }) => !inLog.has(id));
  const approvals = asked.map(({ id }) => id).filter((id) => inLog.has(id));
  await turn.suspend({ approvals, waitingFor: others.length > 0 ? others : undefined });
}

/** The paused run with its decisions. Only a plain yes approves, and a call without an answer keeps waiting. */
async function resumedRun(sdk: typeof Sdk, turn: Turn, agent: AnyAgent, context: Sdk.RunContext<Json> | undefined) {
  const paused = (await turn.getState(PAUSED_RUN))?.value;
  if (paused && paused.turn !== turn.id) await turn.deleteState(PAUSED_RUN); // Its turn was cancelled.
  if (paused?.turn !== turn.id) return undefined;
  const text = JSON.stringify(paused.run);
  const state = await (context
    ? sdk.RunState.fromStringWithContext(agent, text, context)
    : sdk.RunState.fromString(agent, text));
  // At once, so that another attempt goes on from the log and does not run an approved tool again.
  await turn.deleteState(PAUSED_RUN, { immediate: true });

  const stored = itemsOf(new sdk.RunResult(state).newItems).map(keyOf);
  for (const request of state.getInterruptions()) {
    const [id, given] = [idOf(request), turn.resumedWith];
    const approval = turn.approvals?.find((one) => one.id === id);
    let answer = (typeof given === "object" ? given?.[id] : given) ?? undefined;
    if (approval && approval.state !== "waiting") answer = turn.approved?.some((call) => call.id === id);
    else if (approval && answer !== undefined) await (answer === true ? turn.approve(id) : turn.decline(id));
    if (answer === true) state.approve(request);
    else if (answer !== undefined || turn.timedOut) state.reject(request, { message: approval?.reason ?? undefined });
    // The store has written the result of a call that it declined.
    if (approval && answer !== true) stored.push(keyOf({ type: "function_call_result", callId: id }));
  }
  return { state, stored };
}
