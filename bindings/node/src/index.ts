/// <reference lib="esnext.disposable" preserve="true" />

import "./addon.js";

export type { BatchResults } from "./batch.js";
export type { BatchStep, CallOptions, Json, Media, Work } from "./common.js";
export type { Embedder } from "./embedder.js";
export { TurnstoreError } from "./errors.js";
export type { EventData, EventKind } from "./event-kinds.js";
export type { FollowOptions } from "./events.js";
export type * from "./generated/exports.js";
export { Contact, Conversation, type Defaults, Delivery, Reply, Store, Turn } from "./handles.js";
export { convertMessages, type ImportHistoryOptions } from "./import.js";
export { type OpenOptions, open } from "./open.js";
export type { FollowReplyOptions } from "./replies.js";
export type { ContextFor, Requests } from "./requests.js";
export type { Summarizer } from "./summarizer.js";
