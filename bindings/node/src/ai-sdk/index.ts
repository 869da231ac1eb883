// The AI SDK: `respond` and `resumeStream` serve `useChat`, and the other three are for routes that need more control.

import "../addon.js";

export { type LoadOptions, loadMessages, type SaveOptions, saveMessages } from "./messages.js";
export { persistReply, type ReplyPersistence } from "./persist.js";
export type { Prompt, PromptOptions } from "./prompt.js";
export { type Generate, type RespondOptions, respond } from "./respond.js";
export { resumeStream } from "./resume.js";
export type { StoredUIMessage } from "./stored.js";
