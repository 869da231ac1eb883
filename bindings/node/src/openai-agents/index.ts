// The OpenAI Agents SDK: `runInTurn` and `streamInTurn` own a run, and the session is for the SDK's own `run`.

import "../addon.js";

export { type RunInTurnOptions, runInTurn, streamInTurn } from "./run.js";
export { TurnstoreSession } from "./session.js";
