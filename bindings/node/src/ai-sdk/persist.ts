// Storing the reply of a route that calls `toUIMessageStream` itself.

import { randomUUID } from "node:crypto";
import type { Json } from "../common.js";
import { type Conversation, checkConversation } from "../handles.js";
import { lastSeen } from "./messages.js";
import { Recorder } from "./recorder.js";
import { findStored, format, ifFound, isSame, type StoredUIMessage } from "./stored.js";

/** Options of `toUIMessageStream` and `createUIMessageStream`. */
export interface ReplyPersistence<Message> {
  originalMessages: Message[];
  generateMessageId(): string;
  messageMetadata(event: { part: Json }): Json;
  onStepEnd(event: { responseMessage: Message }): Promise<void>;
  onEnd(event: { responseMessage: Message; isAborted?: boolean; isCancelled?: boolean }): Promise<void>;
}

/**
 * Options for `toUIMessageStream` that store the reply as it streams, with its usage. If the last of
 * `originalMessages` is the assistant's, the reply continues it. It stores nothing once the conversation has been
 * deleted, or its question changed.
 */
export function persistReply<Message extends StoredUIMessage>(
  chat: Conversation,
  originalMessages: Message[],
  { messageMetadata }: { messageMetadata?: (event: { part: Json }) => Json } = {},
): ReplyPersistence<Message> {
  checkConversation("persistReply", chat);
  const last = originalMessages.at(-1);
  const id = last?.role === "assistant" ? last.id : randomUUID();
  const answers = lastSeen.get(chat);
  const findQuestion = async () => last && (await findStored(chat, [last.id])).get(last.id);

  async function begin() {
    const [asked, { toUIMessageChunk }] = await Promise.all([findQuestion(), import("ai")]);
    const reply = await ifFound(chat.using({ reopen: true }).reply({ id, format, answers }));
    if (!reply) return undefined;
    const continues = last?.role === "assistant";
    const recorder = new Recorder(reply, id, continues ? last : undefined, continues ? asked?.entry.usage : undefined);
    const isStillAsked = async () => !asked || continues || isSame(asked.message, (await findQuestion())?.message);
    return { reply, recorder, toUIMessageChunk, isStillAsked };
  }

  type Begun = NonNullable<Awaited<ReturnType<typeof begin>>>;
  const begun = begin();
  let queue: Promise<unknown> = begun;
  queue.catch(() => {});

  /** Does each thing after those before it. A failure is thrown by the next save. */
  function inOrder(work: (begun: Begun) => Promise<unknown>): Promise<void> {
    const done = queue.then(() => begun).then(async (state) => void (state && (await work(state))));
    done.catch(() => {});
    queue = done;
    return done;
  }

  function save(work: (recorder: Recorder) => Promise<unknown>): Promise<void> {
    return inOrder(async ({ reply, recorder, isStillAsked }) =>
      (await isStillAsked()) ? work(recorder) : reply.cancel({ reason: "its question was changed" }),
    );
  }

  return {
    originalMessages,
    generateMessageId: () => id,
    // The one option that sees each part of the stream.
    messageMetadata(event) {
      const metadata = messageMetadata?.(event);
      inOrder(async ({ recorder, toUIMessageChunk }) => {
        recorder.see(event.part);
        const chunk = toUIMessageChunk(event.part, { responseMessageId: id, messageMetadata: metadata });
        if (chunk) await recorder.write(chunk);
      });
      return metadata;
    },
    onStepEnd: ({ responseMessage }) => save((recorder) => recorder.saveStep(responseMessage)),
    onEnd: ({ responseMessage, isAborted, isCancelled }) =>
      save((recorder) => recorder.end(responseMessage, Boolean(isAborted || isCancelled))),
  };
}
