// What `context` builds for each profile. Each type fits the parameters of its provider's SDK, with no cast.
// Blocks of content stay `Json`, since the store passes on kinds that it does not know.

import type { Json } from "./common.js";
import type { Context } from "./generated/types.js";

type Content = string | Json[];

interface ChatCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

type ChatMessage =
  | { role: "system"; content: Content }
  | { role: "user"; content: Content; name?: string }
  | { role: "assistant"; content?: Content | null; tool_calls?: ChatCall[] }
  | { role: "tool"; content: Content; tool_call_id: string };

interface ChatRequest<Message = ChatMessage> {
  messages: Message[];
  tools?: { type: "function"; function: { name: string; description?: string; parameters: Json } }[];
}

/** The common items. Those of hosted tools are sent too, as they were stored. */
type ResponsesItem =
  | { type?: "message"; role: "system" | "developer" | "user" | "assistant"; content: Content }
  | { type: "function_call"; call_id: string; name: string; arguments: string }
  | { type: "function_call_output"; call_id: string; output: Content }
  | { type: "reasoning"; id: string; summary: Json[]; encrypted_content?: string | null };

interface ResponsesRequest {
  input: ResponsesItem[];
  tools?: Json[];
}

interface AnthropicRequest {
  system?: Content;
  messages: { role: "user" | "assistant"; content: Content }[];
  tools?: Json[];
}

interface GeminiContent {
  role?: "user" | "model";
  parts: Json[];
}

interface GeminiSettings {
  systemInstruction?: GeminiContent;
  tools?: Json[];
}

interface BedrockRequest {
  system?: Json[];
  messages: { role: "user" | "assistant"; content: Json[] }[];
  toolConfig?: { tools: Json[] };
}

/** The `request` of each profile. */
export interface Requests {
  "openai-chat": ChatRequest<ChatMessage | { role: "developer"; content: Content }>;
  "openai-responses": ResponsesRequest;
  anthropic: AnthropicRequest;
  gemini: GeminiSettings & { contents: GeminiContent[] };
  bedrock: BedrockRequest;
  xai: ResponsesRequest;
  mistral: ChatRequest;
  deepseek: ChatRequest;
  groq: ChatRequest;
  openrouter: ChatRequest;
  local: ChatRequest;
}

/** What `context` gives for a profile. */
export interface ContextFor<Name extends keyof Requests> extends Omit<Context, "request" | "kwargs"> {
  /** The history's keys of the wire body, and the tools if there are any. */
  request: Requests[Name];
  /** The same as arguments for the provider's SDK. */
  kwargs: Name extends "gemini" ? { contents: GeminiContent[]; config?: GeminiSettings } : Requests[Name];
  /** The JSON of `{ ...request, ...fields }` in UTF-8, for `fetch`. It makes no objects, unless `request` has been read. */
  body(fields?: object): Uint8Array<ArrayBuffer>;
}
