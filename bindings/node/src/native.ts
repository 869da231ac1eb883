// The native module, which `../native` builds. Everything crosses as JSON text.

import { addon } from "./addon.js";
import { TurnstoreError } from "./errors.js";
import { camelCaseNames } from "./shapes.js";

export interface Cancellation {
  cancel(): void;
}

/** A context as JSON: the rest of it, and in UTF-8 its `request` and its `kwargs`. */
export type ContextParts = [rest: string, request: Buffer, kwargs: Buffer | null];

export type Outcome = string | ContextParts | NativeHandle;

export interface NativeHandle {
  call(name: string, args: string, cancellation?: Cancellation): Promise<Outcome>;
  callBlocking(name: string, args: string): string;
  write(chunk: string): void;
  claim(): string;
  hasEnded(): boolean;
  namespaceName(): string;
  namespace(name: string): NativeHandle;
  contact(id: string): NativeHandle;
  conversation(id: string): NativeHandle;
  using(defaults: string, summarize?: (request: string) => Promise<string>): NativeHandle;
  import(options: string, onProgress: (progress: string) => boolean): Promise<string>;
  close(): Promise<void>;
}

interface NativeModule {
  Cancellation: new () => Cancellation;
  convertMessages(source: string, records: string): Promise<string>;
  open(
    location: string,
    options: string,
    summarize: Callback | undefined,
    embed: Callback | undefined,
    embedderName: string,
  ): Promise<NativeHandle>;
}

type Callback = (request: string) => Promise<string>;

export const native = addon as NativeModule;

/** Awaits a native call, and gives its failure a code. An abort drops the call, and throws the signal's reason. */
export async function settle<T>(start: (cancellation?: Cancellation) => Promise<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  const cancellation = signal && new native.Cancellation();
  const cancel = () => cancellation?.cancel();
  signal?.addEventListener("abort", cancel);
  try {
    return await start(cancellation);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "Cancelled") signal?.throwIfAborted();
    throw withCode(error as Error);
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

/** The store's errors cross as JSON. */
export function withCode(error: Error): Error {
  if (!error.message.startsWith("{")) return error;
  const failure = JSON.parse(error.message);
  return new TurnstoreError(
    failure.code,
    failure.code === "invalid" ? camelCaseNames(failure.message) : failure.message,
  );
}
