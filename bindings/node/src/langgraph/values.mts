// A graph's values as the JSON that the store takes. What is JSON already stays so, and under its own key, where
// redaction can see it. An object with one of the keys in `TAGS` stands for the rest.

import { isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import * as langchain from "@langchain/core/messages";
import {
  DeltaSnapshot,
  isDeltaSnapshot,
  JsonPlusSerializer,
  type SerializerProtocol,
} from "@langchain/langgraph-checkpoint";
import type { Json } from "../common.js";

const TAGS = ["__serde__", "__message__", "__messages__", "__send__", "__snapshot__"];
// Deeper values go to the serializer, and so stay within the store's limit of nesting. So does a circle.
const DEEPEST = 48;
const AS_TEXT = " as text";

/** The classes of messages, by their type in the `langchain` format. */
const CLASSES: Record<string, { new (fields: never): langchain.BaseMessage; lc_name(): string }> = {
  human: langchain.HumanMessage,
  ai: langchain.AIMessage,
  AIMessageChunk: langchain.AIMessageChunk,
  system: langchain.SystemMessage,
  tool: langchain.ToolMessage,
  function: langchain.FunctionMessage,
  chat: langchain.ChatMessage,
};
const TYPES = new Map(Object.entries(CLASSES).map(([type, kind]) => [kind.lc_name(), type]));

/** The store's number and the payload of some messages, by their ids. */
export type Known = ReadonlyMap<string | undefined, { number: number; payload: Json }>;

/** Whether values may be stored as readable JSON. Any other serializer may be there to hide them. */
export function isTransparent(serde: SerializerProtocol): boolean {
  return serde.dumpsTyped === JsonPlusSerializer.prototype.dumpsTyped;
}

function typeOf(value: unknown): string | undefined {
  return langchain.BaseMessage.isInstance(value) ? TYPES.get(value.lc_id.at(-1) ?? "") : undefined;
}

export function isMessageList(value: unknown): value is langchain.BaseMessage[] {
  return Array.isArray(value) && value.every(typeOf);
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return (prototype === Object.prototype || prototype === null) && !TAGS.some((tag) => tag in value);
}

/** Packs the values of one write at once, since a graph may go on changing them. Await `finish` before using them. */
export class Packer {
  readonly #serde: SerializerProtocol;
  readonly #known: Known;
  readonly #serializing: Promise<void>[] = [];
  readonly #binary: string[] = [];
  readonly #payloads = new Map<Json, Json[]>();
  readonly #ancestors = new Set<object>();

  constructor(serde: SerializerProtocol, known: Known = new Map()) {
    this.#serde = serde;
    this.#known = known;
  }

  pack(value: unknown): Json {
    return isTransparent(this.#serde) ? this.#walk(value, true) : this.#serialized(value);
  }

  /** The same for a value in which the store looks for no messages, and that no serializer hides. */
  plain(value: unknown): Json {
    return this.#walk(value, false);
  }

  /** A message in the `langchain` format. */
  payload(message: langchain.BaseMessage): Json {
    const fields = Object.entries(message).filter(([name]) => name !== "type" && !name.startsWith("lc_"));
    return { type: typeOf(message), data: this.plain(Object.fromEntries(fields)) };
  }

  /** Waits for the serializer, and gives the bytes that redaction cannot read, as text. */
  async finish(): Promise<string[]> {
    await Promise.all(this.#serializing);
    return this.#binary;
  }

  /** What is known once the store has given a packed list's messages these numbers. */
  learned(packed: Json, numbers: (number | null)[]): Known {
    const payloads = this.#payloads.get(packed) ?? [];
    return new Map(
      payloads.flatMap((payload, at) => {
        const number = numbers[at];
        return payload.data.id && typeof number === "number" ? [[payload.data.id, { number, payload }]] : [];
      }),
    );
  }

  #walk(value: unknown, tagsMessages: boolean): Json {
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (Number.isFinite(value)) return value;
    const ancestors = this.#ancestors;
    if (typeof value !== "object" || ancestors.size > DEEPEST || ancestors.has(value)) return this.#serialized(value);
    ancestors.add(value);
    const packed = this.#walkObject(value, tagsMessages);
    ancestors.delete(value);
    return packed;
  }

  #walkObject(value: object, tagsMessages: boolean): Json {
    if (tagsMessages && isMessageList(value) && value.length > 0) return this.#list(value);
    if (tagsMessages && typeOf(value)) return { __message__: this.payload(value as langchain.BaseMessage) };
    if (Array.isArray(value)) return Array.from(value, (item) => this.#walk(item, tagsMessages));
    if (isDeltaSnapshot(value)) return { __snapshot__: this.#walk(value.value, tagsMessages) };
    // LangGraph's own serializer gives a `Send` back as a plain object too.
    const isSend = "lg_name" in value && value.lg_name === "Send";
    if (!isSend && !isPlain(value)) return this.#serialized(value);
    const fields = Object.entries(value).filter(
      ([name, item]) => item !== undefined && !(isSend && name === "lg_name"),
    );
    return Object.fromEntries(fields.map(([name, item]) => [name, this.#walk(item, tagsMessages)]));
  }

  #list(messages: langchain.BaseMessage[]): Json {
    const payloads = messages.map((message) => this.payload(message));
    const items: Json[] = [];
    for (const payload of payloads) {
      const known = this.#known.get(payload.data.id);
      if (!known || !isDeepStrictEqual(known.payload, payload)) items.push({ __message__: payload });
      else if (items.at(-1)?.[1] === known.number) items.at(-1)[1] += 1;
      else items.push([known.number, known.number + 1]);
    }
    const packed = { __messages__: items };
    this.#payloads.set(packed, payloads);
    return packed;
  }

  #serialized(value: unknown): Json {
    const tagged = { __serde__: [] as string[] };
    const serializing = this.#serde.dumpsTyped(value).then(([kind, bytes]) => {
      const buffer = Buffer.from(bytes);
      const isText = isUtf8(buffer) && !buffer.includes(0);
      if (!isText && isTransparent(this.#serde)) this.#binary.push(buffer.toString());
      tagged.__serde__ = isText ? [kind + AS_TEXT, buffer.toString()] : [kind, buffer.toString("base64")];
    });
    this.#serializing.push(serializing);
    return tagged;
  }
}

/** Makes fresh objects, which share nothing with `packed`. */
export async function unpack(serde: SerializerProtocol, packed: Json): Promise<Json> {
  const loaded = new Map<Json, unknown>();
  for (const tagged of serializedIn(packed, [])) {
    const [kind, text] = tagged.__serde__;
    const isText = kind.endsWith(AS_TEXT);
    const bytes = new Uint8Array(Buffer.from(text, isText ? "utf8" : "base64"));
    loaded.set(tagged, await serde.loadsTyped(isText ? kind.slice(0, -AS_TEXT.length) : kind, bytes));
  }

  function fresh(value: Json): Json {
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map(fresh);
    if ("__serde__" in value) return loaded.get(value);
    if ("__messages__" in value) return value.__messages__.map(fresh);
    if ("__snapshot__" in value) return new DeltaSnapshot(fresh(value.__snapshot__));
    if ("__message__" in value) return messageOf(value.__message__.type, fresh(value.__message__.data));
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, fresh(item)]));
  }
  return fresh(packed);
}

function serializedIn(value: Json, found: Json[]): Json[] {
  if (value === null || typeof value !== "object") return found;
  if ("__serde__" in value) found.push(value);
  else for (const item of Object.values(value)) serializedIn(item, found);
  return found;
}

function messageOf(type: string, data: Record<string, unknown>): langchain.BaseMessage {
  // Python writes null for what is not set.
  const fields = Object.entries(data).filter(
    ([name, item]) => name !== "type" && (item !== null || name === "artifact"),
  );
  return new (CLASSES[type] ?? langchain.ChatMessage)(Object.fromEntries(fields) as never);
}
