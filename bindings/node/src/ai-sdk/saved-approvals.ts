// The AI SDK runs each call that the last message approves. These checks let it do so once, with the real arguments.

import type { Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { Conversation } from "../handles.js";

interface WithParts {
  parts: Json[];
}

/** The states of a call before its outcome, in their order. */
const STATES = ["input-streaming", "input-available", "approval-requested", "approval-responded"];

const progress = (part: Json) => (STATES.includes(part.state) ? STATES.indexOf(part.state) : STATES.length);

/** The calls that need approval, each as it is given and as it is stored. */
function storedApprovals(message: WithParts, stored: WithParts | undefined): [given: Json, stored: Json][] {
  const partsOf = (holder?: WithParts) => (Array.isArray(holder?.parts) ? holder.parts : []);
  return partsOf(stored).flatMap((old): [Json, Json][] => {
    const part = old?.approval && partsOf(message).findLast((part) => part?.toolCallId === old.toolCallId);
    return part ? [[part, old]] : [];
  });
}

/** Whether saving the message would undo a decision or a result, as the copy in a stale tab would. */
export function isBehind(message: WithParts, stored: WithParts | undefined): boolean {
  return storedApprovals(message, stored).some(([part, old]) => progress(part) < progress(old));
}

/** Refuses a message whose approvals must not run. */
export async function checkApprovals(chat: Conversation, message: WithParts, stored: WithParts | undefined) {
  for (const [part, old] of storedApprovals(message, stored)) {
    const call = `saveMessages: the call "${part.toolCallId}"`;
    const isDecision = part.state === "approval-responded";
    if (progress(part) < progress(old) || (isDecision && old.state !== "approval-requested")) {
      throw new TurnstoreError("conflict", `${call} was decided already: load the messages again`);
    }
    if (isDecision && part.approval?.approved && (await chat.hasSecret([part.input ?? null]))) {
      throw new TurnstoreError("invalid", `${call} can only be denied: redaction changes its arguments`);
    }
  }
}
