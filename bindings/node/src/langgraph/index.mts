// LangGraph's checkpoints and long-term store. An ES module, so that it shares LangChain's classes with its users.

import "../addon.js";

export { type ContextMessagesOptions, contextMessages } from "./context.mjs";
export { inTurn, TurnstoreSaver } from "./saver.mjs";
export { TurnstoreStore } from "./store.mjs";
