// One `useChat` request, from its body to the end of its stream.

import { randomUUID } from "node:crypto";
import type { TextStreamPart, UIMessage, UIMessageChunk, UIMessageStreamOptions } from "ai";
import type { Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { Entry } from "../generated/types.js";
import { type Conversation, checkConversation, type Turn } from "../handles.js";
import { describeError } from "../operation.js";
import { type Claiming, claimForDecisions, claimForQuestion } from "./claim.js";
import { buildPrompt, fitStep, type Prompt, type PromptOptions } from "./prompt.js";
import { Recorder, unlessStopped } from "./recorder.js";
import { readRequest } from "./request.js";
import { format } from "./stored.js";

type Shown = "sendReasoning" | "sendSources" | "messageMetadata" | "onError" | "redactToolErrors";

export interface RespondOptions extends PromptOptions {
  /** Options of `toUIMessageStream`. What the page is not sent is not stored either. */
  ui?: Pick<UIMessageStreamOptions<UIMessage>, Shown>;
  /** Options of `chat.turn`. By default a request waits for the one before it. */
  turn?: Claiming;
  /** Gets the work that goes on after the page has left. Give it Next.js's `after`, or your platform's `waitUntil`. */
  waitUntil?(work: Promise<void>): void;
}

type Generated = { stream: ReadableStream<TextStreamPart<Json>> };

/** Calls `streamText`, or an agent's `stream`. Writes through `turn` take effect only while it is held. */
export type Generate = (prompt: Prompt, turn: Turn) => Generated | PromiseLike<Generated>;

const STATUS_OF_REFUSAL: Partial<Record<TurnstoreError["code"], number>> = {
  invalid: 400,
  conflict: 409,
  busy: 409,
  too_large: 413,
  over_budget: 413,
};

/**
 * Answers a `useChat` request: a new message, an edit, a regeneration or an approval. It holds the turn until the stream
 * ends, even if the page leaves. A request that cannot be answered gets a status of 4xx, with `{ code, message }`.
 */
export async function respond(
  chat: Conversation,
  body: unknown,
  options: RespondOptions,
  generate: Generate,
): Promise<Response> {
  checkConversation("respond", chat);
  if (!options?.model || typeof generate !== "function") {
    throw new TurnstoreError("invalid", "respond takes the chat, the request's body, { model } and a function");
  }
  const { createUIMessageStreamResponse } = await import("ai");
  let turn: Turn | undefined;
  try {
    const asked = readRequest(body);
    const isDecision = Array.isArray(asked);
    turn = await (isDecision
      ? claimForDecisions(chat, asked, options.turn)
      : claimForQuestion(chat, asked, options.turn));
    const stream = turn ? await answer(turn, isDecision, options, generate) : new Blob([]).stream();
    return createUIMessageStreamResponse({ stream: stream as ReadableStream<UIMessageChunk> });
  } catch (error) {
    await turn?.fail(describeError(error)).catch(() => {});
    if (!(error instanceof TurnstoreError) || !STATUS_OF_REFUSAL[error.code]) throw error;
    return Response.json({ code: error.code, message: error.message }, { status: STATUS_OF_REFUSAL[error.code] });
  }
}

async function answer(turn: Turn, continues: boolean, given: RespondOptions, generate: Generate) {
  const { toUIMessageStream } = await import("ai");
  const { ui, waitUntil, turn: _, ...options } = given;
  const asked = continues ? await askingEntry(turn) : undefined;
  const earlier = asked && withApprovals(asked.message, turn);
  const { model, cuts, ...prompt } = await buildPrompt(turn, options, turn.approved?.length ? earlier : undefined);
  const id = earlier?.id ?? randomUUID();
  const recorder = new Recorder(await turn.reply({ id, format, model }), id, earlier, asked?.usage);
  const onToolExecutionStart: Prompt["onToolExecutionStart"] = ({ toolCall }) =>
    recorder.hasStored(toolCall.toolCallId);
  const prepareStep: Prompt["prepareStep"] = async ({ stepNumber, messages }) =>
    options.budget && stepNumber > 0 && (await recorder.hasSteps(stepNumber))
      ? await fitStep(turn, options, cuts, messages)
      : {};
  const { stream } = await generate({ ...prompt, abortSignal: turn.signal, onToolExecutionStart, prepareStep }, turn);

  let page: ReadableStreamDefaultController<UIMessageChunk> | undefined;
  const forPage = new ReadableStream<UIMessageChunk>({
    start(controller) {
      page = controller;
    },
    cancel() {
      page = undefined;
    },
  });
  const ended: { message?: UIMessage; isAborted?: boolean } = {};
  const steps: UIMessage[] = [];
  const chunks = toUIMessageStream({
    ...ui,
    stream,
    tools: options.tools,
    originalMessages: earlier ? [earlier] : [],
    generateMessageId: () => id,
    messageMetadata(event) {
      recorder.see(event.part);
      return ui?.messageMetadata?.(event);
    },
    onStepEnd: ({ responseMessage }) => void steps.push(responseMessage),
    onEnd: ({ responseMessage, isAborted }) => void Object.assign(ended, { message: responseMessage, isAborted }),
  });

  async function pump(): Promise<void> {
    for await (const chunk of chunks) {
      // The page sees no more than is kept.
      if (!(await recorder.write(chunk))) return page?.enqueue({ type: "abort" });
      const step = chunk.type === "finish-step" ? steps.shift() : undefined;
      if (step) await recorder.saveStep(step);
      page?.enqueue(chunk);
      if (chunk.type === "start") for (const denied of denials(earlier)) page?.enqueue(denied);
    }
    const { message = { id, role: "assistant", parts: [] }, isAborted = false } = ended;
    const isComplete = await recorder.end(message, isAborted);
    const waiting = isComplete ? message.parts.filter((part: Json) => part.state === "approval-requested") : [];
    const approvals = waiting.map((part: Json) => part.toolCallId);
    if (recorder.failure !== undefined) await unlessStopped(turn.fail(recorder.failure));
    else await unlessStopped(approvals.length > 0 ? turn.suspend({ approvals }) : turn.commit());
  }

  const work = pump()
    .catch(async (error) => {
      page?.enqueue({ type: "error", errorText: ui?.onError?.(error) ?? "An error occurred." });
      await turn.fail(describeError(error)).catch(() => {});
    })
    // The page may post again as soon as its stream ends, so the turn ends first.
    .finally(() => {
      recorder.close();
      page?.close();
    });
  waitUntil?.(work);
  return forPage;
}

/** The stored message that asked for approval. */
async function askingEntry(turn: Turn): Promise<Entry> {
  const asks = (part: Json) => turn.approvals?.some(({ id }) => id === part.toolCallId);
  const entry = (await turn.entries({ last: 16 })).findLast(
    (it) => it.format === format && it.message.parts.some(asks),
  );
  if (!entry) throw new TurnstoreError("conflict", "the call that was approved has left the conversation");
  return entry;
}

/** Marks the calls that this turn may run as approved. */
function withApprovals(message: UIMessage, turn: Turn): UIMessage {
  const mayRun = (part: Json) =>
    part.state === "approval-requested" && turn.approved?.some(({ id }) => id === part.toolCallId);
  const approve = (part: Json) => ({
    ...part,
    state: "approval-responded",
    approval: { ...part.approval, approved: true },
  });
  return { ...message, parts: message.parts.map((part: Json) => (mayRun(part) ? approve(part) : part)) };
}

/** The store has answered the declined calls, and the page has yet to hear of it. */
function denials(message: UIMessage | undefined): UIMessageChunk[] {
  const denied: Json[] = message?.parts.filter((part: Json) => part.state === "output-denied") ?? [];
  return denied.map(({ toolCallId }) => ({ type: "tool-output-denied", toolCallId }));
}
