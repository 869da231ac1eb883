// The kinds of event, and the `data` of each. Its keys are as the store wrote them, in snake_case.

import type { Json } from "./common.js";

type Each<Family extends string, Kinds extends string, Data> = Record<`${Family}.${Kinds}`, Data>;
type Revised<Fields> = Fields & { revision: number };
type Route = { account: string; platform: string; kind: "direct" | "group"; chat_id: string };

type TurnKinds = "started" | "committed" | "suspended" | "resumed" | "timed_out" | "released" | "retrying" | "failed";
type DeliveryKinds = "queued" | "started" | "sent" | "released" | "retrying" | "dead" | "requeued";

/** The `data` of each of the store's kinds of event. Once a conversation is deleted, that of its events is empty. */
export type EventData = Each<"path", "changed", Revised<{ after_seq: number }>> &
  Each<"conversation", "created" | "updated" | "deleted" | "reopened", Record<string, never>> &
  Each<"conversation", "forked", { from: string; until: number }> &
  Each<
    "conversation",
    "concluded" | "timed_out",
    { reason: string | null; waiting_inputs: number; contact: string | null; contact_name: string | null }
  > &
  Each<"conversation", "restored", { messages: number }> &
  Each<"messages", "appended" | "removed", Revised<{ first_seq: number; last_seq: number }>> &
  Each<"message", "updated", Revised<{ seq: number; partial: boolean }>> &
  Each<"message", "annotated", { seq: number }> &
  Each<"pin", "set" | "removed", Revised<{ name: string }>> &
  Each<"note", "added" | "removed", Revised<{ id: number }>> &
  Each<"notes", "spent", { last_id: number; count: number }> &
  Each<"state", "set" | "deleted", Revised<{ name: string }>> &
  Each<"checkpoints", "changed", Record<string, never>> &
  Each<"input", "sent", { id: string; wake: boolean }> &
  Each<"input", "removed", { id: string | null; count: number }> &
  Each<
    "turn",
    TurnKinds | "dead" | "cancelled" | "requeued",
    { id: string; attempt: number; worker: string | null; error: string | null }
  > &
  Each<"delivery", DeliveryKinds, { id: string; channel: string; attempt: number }> &
  Each<"turn" | "delivery", "purged", { id: string }> &
  Each<"reply", "started", { id: string }> &
  Each<"reply", "ended", { id: string; ending: "finished" | "cancelled" | "error" | "interrupted" }> &
  Each<"call", "decided", { turn: string; seq: number; state: "approved" | "declined" }> &
  Each<"summary", "completed", { through_seq: number; has_summary: boolean; has_private_summary: boolean }> &
  Each<"summary", "failed", { code: string }> &
  Each<"compaction", "made" | "undone", { through_seq: number; all?: boolean }> &
  Each<"route", "set" | "removed", { route?: Route }> &
  Each<"scene", "created" | "updated" | "deleted", { route: Route; admission?: string }> &
  Each<"account", "updated", { account: string }>;

/** One of the store's kinds of event, or one that `emit` wrote. */
export type EventKind = keyof EventData | `app.${string}`;

/** A kind with its data, so that a test of `kind` narrows `data`. */
export type KindAndData =
  | { [Kind in keyof EventData]: { kind: Kind; data: EventData[Kind] } }[keyof EventData]
  | { kind: `app.${string}`; data: Json };
