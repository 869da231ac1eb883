// Serving the reconnect of `useChat`, which builds the whole message again from the chunks.

import type { Json } from "../common.js";
import { type Conversation, checkConversation } from "../handles.js";
import type { StoredUIMessage } from "./stored.js";

/** Begins the reply that continues a message. It is no chunk of the SDK's, and `resumeStream` expands it. */
export function earlierParts({ id, parts }: StoredUIMessage) {
  return { type: "earlier-parts", id, parts };
}

/** Answers `GET /api/chat/:id/stream` from any process: the reply in progress from its start, or 204 if there is none. */
export async function resumeStream(chat: Conversation): Promise<Response> {
  checkConversation("resumeStream", chat);
  const { createUIMessageStreamResponse } = await import("ai");
  let page = await chat.replyChunks();
  if (!page) return new Response(null, { status: 204 });

  const leaving = new AbortController();
  const stream = new ReadableStream({
    async pull(controller) {
      while (page && !page.ending && page.chunks.length === 0) {
        page = await chat.replyChunks({ reply: page.id, after: page.cursor, wait: 60, signal: leaving.signal });
      }
      for (const chunk of page?.chunks.splice(0).flatMap(expand) ?? []) controller.enqueue(chunk);
      if (page && !page.ending) return;
      if (page?.ending === "interrupted") controller.enqueue({ type: "error", errorText: "The answer was cut off." });
      else if (page?.ending !== "finished" && page?.ending !== "error") controller.enqueue({ type: "abort" });
      controller.close();
    },
    cancel: () => leaving.abort(),
  });
  return createUIMessageStreamResponse({ stream });
}

function expand(chunk: Json): Json[] {
  if (chunk.type !== "earlier-parts") return [chunk];
  return [{ type: "start", messageId: chunk.id }, ...chunk.parts.flatMap(chunksOf)];
}

/** The chunks that give a finished part. */
function chunksOf(part: Json, place: number): Json[] {
  const { type, text, providerMetadata, toolCallId, approval, state } = part;
  if (type === "step-start") return [{ type: "start-step" }];
  if (type === "text" || type === "reasoning") {
    const id = `earlier-${place}`;
    const delta = { type: `${type}-delta`, id, delta: text };
    return [{ type: `${type}-start`, id }, delta, { type: `${type}-end`, id, providerMetadata }];
  }
  if (!toolCallId) return type === "steering-message" ? [] : [part];
  const call = { toolCallId, dynamic: type === "dynamic-tool", providerExecuted: part.providerExecuted };
  const toolName = part.toolName ?? type.slice("tool-".length);
  return [
    { type: "tool-input-available", ...call, toolName, input: part.input },
    approval && { type: "tool-approval-request", toolCallId, approvalId: approval.id },
    state === "output-available" && { type: "tool-output-available", ...call, output: part.output },
    state === "output-error" && { type: "tool-output-error", ...call, errorText: part.errorText },
    state === "output-denied" && { type: "tool-output-denied", toolCallId },
  ].filter(Boolean);
}
