// The handles. Most of their methods come from the generated catalog, through `addMethods`.

import { type BatchResults, batchSteps } from "./batch.js";
import type { Caller } from "./caller.js";
import type { BatchStep, Json, Work } from "./common.js";
import { contextOf } from "./context.js";
import { TurnstoreError } from "./errors.js";
import { type FollowOptions, follow } from "./events.js";
import { operations } from "./generated/catalog.js";
import type * as generated from "./generated/methods.js";
import type {
  DeliveryClaim,
  Entry,
  Event,
  Format,
  ImportReport,
  Replied,
  ReplyClaim,
  TurnClaim,
} from "./generated/types.js";
import { claimEach, runHeld } from "./held.js";
import { type ImportHistoryOptions, importInto } from "./import.js";
import { checkJson } from "./json.js";
import { withCode } from "./native.js";
import { describeError, type Operation, readArguments } from "./operation.js";
import { type FollowReplyOptions, followReply, stopSignal } from "./replies.js";
import { camelCase, decode, encode, encodeFields, isObject } from "./shapes.js";
import type { SummarizerOption } from "./summarizer.js";

/** The store writes a chunk within 100 ms. */
const CHUNK_DELAY_MS = 100;

/** What a handle assumes where a call does not say. */
export interface Defaults {
  /** The format of new messages. Reads still give each message as it is stored. */
  format?: Format | undefined;
  /** Whether a new message reopens a conversation that has ended. Otherwise that is `ended`. */
  reopen?: boolean | undefined;
}

abstract class Handle {
  readonly #caller: Caller;

  /** @internal */
  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** @internal */
  get caller(): Caller {
    return this.#caller;
  }

  /** @internal */
  abstract get home(): Store;

  /** @internal */
  async invoke(operation: Operation, given: unknown[]): Promise<unknown> {
    const work = operation.gives && typeof given.at(-1) === "function" ? given.pop() : undefined;
    const { args, signal, summarizer } = readArguments(operation, given);
    const via = summarizer ? withSummarizer(this.#caller, summarizer) : this.#caller;
    // Made text now, so that the caller may go on changing its objects.
    const outcome = await via.call(operation, JSON.stringify(args), signal);
    if (typeof outcome === "string") return decode(JSON.parse(outcome), operation.result);
    if (Array.isArray(outcome)) return contextOf(outcome);

    const caller = this.#caller.beside(outcome);
    const claim = decode(JSON.parse(outcome.claim()), operation.result) as TurnClaim & DeliveryClaim;
    if (operation.gives === "reply") {
      const reply = new Reply(caller, this.home, claim);
      return work ? await reply.run(work as Work<Reply, unknown>) : reply;
    }
    const held = new (operation.gives === "turn" ? Turn : Delivery)(caller, this.home, claim, signal);
    return work ? await held.run(work as Work<Turn | Delivery, unknown>) : held;
  }
}

export interface Store extends generated.StoreMethods {}

/** One namespace of an open store. Get one from `open`. */
export class Store extends Handle {
  /** The name of this handle's namespace. */
  readonly namespaceName: string = this.caller.native.namespaceName();

  /** Another tenant's view, on the same connections. */
  namespace(name: string): Store {
    return new Store(this.caller.beside(this.caller.native.namespace(checkName("the namespace", name))));
  }

  /** A handle on a conversation, which its first write makes. This does no I/O. */
  conversation(id: string, defaults?: Defaults): Conversation {
    const native = this.caller.native.conversation(checkName("the conversation's id", id));
    const chat = new Conversation(this.caller.beside(native), this, id);
    return defaults ? chat.using(defaults) : chat;
  }

  /** Gives one turn after another as `nextTurn` does, until none comes within `wait`. Call `run` on each. */
  nextTurns(options?: generated.NextTurnOptions): AsyncGenerator<Turn, void> {
    return claimEach(() => this.nextTurn(options));
  }

  /** Gives one delivery after another as `nextDelivery` does, until none comes within `wait`. Call `run` on each. */
  nextDeliveries(options?: generated.NextDeliveryOptions): AsyncGenerator<Delivery, void> {
    return claimEach(() => this.nextDelivery(options));
  }

  /** A handle on one person: their conversations, and pins and state of their own. This does no I/O. */
  contact(id: string): Contact {
    return new Contact(this.caller.beside(this.caller.native.contact(checkName("the contact's id", id))), this, id);
  }

  /** Gives the namespace's events, oldest first, and then each new one as it happens. */
  follow(options?: FollowOptions): AsyncGenerator<Event, void> {
    return follow(this, options);
  }

  /**
   * Imports what another product's file or folder holds, and only reads it. A second import adds what is new.
   * A record that cannot be imported is in the report, and counts in its `faults`.
   */
  importHistory(path: string | URL, options: ImportHistoryOptions = {}): Promise<ImportReport> {
    return importInto(this.caller.native, path, options);
  }

  /** Finishes the writes and drafts, ends the waits and disconnects, for every handle of the store. */
  close(): Promise<void> {
    return this.caller.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** @internal */
  get home(): Store {
    return this;
  }
}

export interface Contact extends generated.ContactMethods {}

/** One person: the conversations that have this contact and are no group chats. Get one from `store.contact`. */
export class Contact extends Handle {
  /** The caller's id for the person. */
  readonly id: string;
  readonly #store: Store;

  /** @internal */
  constructor(caller: Caller, store: Store, id: string) {
    super(caller);
    this.#store = store;
    this.id = id;
  }

  /** The namespace that it is in. */
  get store(): Store {
    return this.#store;
  }

  /** @internal */
  get home(): Store {
    return this.#store;
  }
}

export interface Conversation extends generated.ConversationMethods {}

/** An ordered log of messages, with its state, inbox, turns and outbox. Get one from `store.conversation`. */
export class Conversation extends Handle {
  /** The caller's id for it. A turn has its own id here. */
  readonly id: string;
  /** The conversation's id, on a turn too. */
  readonly conversationId: string;
  readonly #store: Store;

  /** @internal */
  constructor(caller: Caller, store: Store, id: string) {
    super(caller);
    this.#store = store;
    this.id = id;
    this.conversationId = id;
  }

  /** The namespace that it is in. */
  get store(): Store {
    return this.#store;
  }

  /** The same conversation with other defaults. On a turn, its writes still go through the turn. */
  using(defaults: Defaults): Conversation {
    const caller = this.caller.using(encodeFields(defaults ?? {}, { format: null, reopen: null }, "using: "));
    return new Conversation(caller, this.#store, this.conversationId);
  }

  /**
   * Makes several writes to the conversation, all or none, and gives the result of each.
   *
   * @example
   * await chat.batch((step) => [step.append(message), step.setState("cart", cart)], { key: "order-7" });
   */
  async batch<const Steps extends readonly BatchStep[]>(
    describe: (step: generated.Batch) => Steps,
    options?: generated.BatchOptions,
  ): Promise<BatchResults<Steps>> {
    const steps = batchSteps(describe);
    const wire = steps.map(({ operation, args }) => ({ op: operation.name, args }));
    const results = (await this.invoke(operations.conversation.batch, [wire, options])) as unknown[];
    return steps.map(({ operation }, index) => decode(results[index], operation.result)) as BatchResults<Steps>;
  }

  /** Gives each chunk of the reply in progress, from its start to its end, or nothing if there is none. */
  followReply(options?: FollowReplyOptions): AsyncGenerator<Json, void> {
    return followReply(this, options);
  }

  /** Gives the conversation's events, oldest first, and then each new one as it happens. */
  follow(options?: FollowOptions): AsyncGenerator<Event, void> {
    return follow(this, options);
  }

  /** @internal */
  get home(): Store {
    return this.#store;
  }
}

export interface Turn extends generated.TurnMethods, Readonly<TurnClaim> {}

/**
 * A held turn. It has every method of its conversation, and its writes stop with `lease_lost` once it is not held.
 *
 * It renews its own lease. Let `run` end it, or call `commit`, `fail`, `suspend`, `release` or `cancel`.
 */
export class Turn extends Conversation {
  #stop: AbortSignal | undefined;
  readonly #claimSignal: AbortSignal | undefined;

  /** @internal */
  constructor(caller: Caller, store: Store, claim: TurnClaim, signal?: AbortSignal) {
    super(caller, store.namespace(claim.namespace), claim.conversationId);
    Object.assign(this, claim);
    this.#claimSignal = signal;
  }

  /** Aborts when the turn is stopped, from any process. Once it has been read, the process lives until the turn ends. */
  get signal(): AbortSignal {
    this.#stop ??= stopSignal("turn", this);
    return this.#stop;
  }

  /** Whether this handle has ended the turn, or was told on trying that its lease is lost. */
  get hasEnded(): boolean {
    return this.caller.native.hasEnded();
  }

  /** Runs `work`, and commits unless it has ended the turn. If it throws, the attempt fails and the error goes on. */
  run<Result>(work: Work<this, Result>): Promise<Result> {
    return runHeld(this, work, this.#claimSignal);
  }

  /** Moves the input that has arrived meanwhile into the log and into `inputs`, as part of this turn, and gives it. */
  async take(options?: generated.TakeOptions): Promise<Entry[]> {
    const taken = (await this.invoke(operations.turn.take, [options])) as Entry[];
    // A repeat with the same key gives the same entries again.
    const lastSeq = this.inputEntries.at(-1)?.seq ?? 0;
    const inputEntries = [...this.inputEntries, ...taken.filter((entry) => entry.seq > lastSeq)];
    Object.assign(this, { inputEntries, inputs: inputEntries.map((entry) => entry.message) });
    return taken;
  }
}

export interface Delivery extends generated.DeliveryMethods, Readonly<DeliveryClaim> {}

/** A held delivery. It renews its own lease. Let `run` end it, or call `ack`, `retry`, `reject` or `release`. */
export class Delivery extends Handle {
  readonly #store: Store;
  readonly #claimSignal: AbortSignal | undefined;

  /** @internal */
  constructor(caller: Caller, store: Store, claim: DeliveryClaim, signal?: AbortSignal) {
    super(caller);
    Object.assign(this, claim);
    this.#store = store;
    this.#claimSignal = signal;
  }

  /** Whether this handle has ended the delivery, or was told on trying that its lease is lost. */
  get hasEnded(): boolean {
    return this.caller.native.hasEnded();
  }

  /** Runs `work`, and acks unless it has ended the delivery. If it throws, that is a `retry` and the error goes on. */
  run<Result>(work: Work<this, Result>): Promise<Result> {
    return runHeld(this, work, this.#claimSignal);
  }

  /** @internal */
  get home(): Store {
    return this.#store;
  }
}

export interface Reply extends generated.ReplyMethods, Readonly<ReplyClaim> {}

/** An answer that is streaming. Let `run` end it, or call `finish`, `fail` or `cancel`. */
export class Reply extends Handle {
  readonly #store: Store;
  #stop: AbortSignal | undefined;
  #lastWrite: NodeJS.Timeout | undefined;

  /** @internal */
  constructor(caller: Caller, store: Store, { id, conversationId }: ReplyClaim) {
    super(caller);
    Object.assign(this, { id, conversationId });
    this.#store = store;
  }

  /**
   * Adds a chunk, which is text or any JSON, and returns at once. It reaches disk within 100 ms.
   * Once the reply has been stopped, this throws `lease_lost`.
   */
  write(chunk: Json): void {
    const checked = checkJson(chunk, "write: the chunk");
    try {
      this.caller.native.write(JSON.stringify(checked) ?? "null");
    } catch (error) {
      throw withCode(error as Error);
    }
    // The store's threads do not keep the process alive, and a read waits for the chunks.
    const read = () =>
      this.#store
        .conversation(this.conversationId)
        .messages({ last: 0 })
        .catch(() => {});
    this.#lastWrite = this.#lastWrite?.refresh() ?? setTimeout(read, CHUNK_DELAY_MS);
  }

  /**
   * Stores one complete step of the answer, such as the one that calls a tool, in place of its text so far.
   * The reply goes on, and later text begins a new message.
   * @param response The provider's whole response. Leave it out to give `message`, or to store the text so far.
   */
  save(options?: generated.ReplySaveOptions): Promise<Replied>;
  save(response: Json, options?: generated.ReplySaveOptions): Promise<Replied>;
  save(...given: unknown[]): Promise<Replied> {
    return this.#storeWith(operations.reply.save, given);
  }

  /**
   * Stores the complete answer in place of its text so far, and ends the reply. An empty one leaves nothing.
   * @param response The provider's whole response. Leave it out to give `message`, or to store the text so far.
   */
  finish(options?: generated.ReplyFinishOptions): Promise<Replied>;
  finish(response: Json, options?: generated.ReplyFinishOptions): Promise<Replied>;
  finish(...given: unknown[]): Promise<Replied> {
    return this.#storeWith(operations.reply.finish, given);
  }

  /** Aborts when the reply is stopped, from any process. Once it has been read, the process lives until the reply ends. */
  get signal(): AbortSignal {
    this.#stop ??= stopSignal("reply", this);
    return this.#stop;
  }

  /** Whether this handle has ended the reply. */
  get hasEnded(): boolean {
    return this.caller.native.hasEnded();
  }

  /** Runs `work`, and finishes with the text so far unless it has ended the reply. If it throws, the reply fails. */
  async run<Result>(work: Work<this, Result>): Promise<Result> {
    let result: Result;
    try {
      result = await work(this);
    } catch (error) {
      // The work's error says more than one from here.
      await this.end({ error: describeError(error) }).catch(() => {});
      throw error;
    }
    await this.end();
    return result;
  }

  /** @internal */
  get home(): Store {
    return this.#store;
  }

  /**
   * Runs an operation and blocks until it is done, for a framework's hook that is not awaited.
   * @internal
   */
  invokeBlocking(operation: Operation, given: unknown[]): unknown {
    const args = JSON.stringify(readArguments(operation, given).args);
    try {
      return decode(JSON.parse(this.caller.native.callBlocking(operation.name, args)), operation.result);
    } catch (error) {
      throw withCode(error as Error);
    }
  }

  /** A provider's response always has a field that is no option. */
  async #storeWith(operation: Operation, given: unknown[]): Promise<Replied> {
    const options = [...Object.keys(operation.fields).map(camelCase), "signal"];
    const [first] = given;
    const isOptions = given.length === 1 && isObject(first) && Object.keys(first).every((key) => options.includes(key));
    return (await this.invoke(operation, isOptions ? [undefined, first] : given)) as Replied;
  }
}

/**
 * For the adapters, whose counterparts in the SDKs take an id.
 * @internal
 */
export function checkConversation(taker: string, chat: unknown): void {
  if (chat instanceof Conversation) return;
  const given = chat?.constructor?.name ?? String(chat);
  throw new TurnstoreError("invalid", `${taker} takes store.conversation(id) or a turn, not ${given}`);
}

function withSummarizer(caller: Caller, summarizer: SummarizerOption): Caller {
  if (typeof summarizer === "function") return caller.using({}, summarizer);
  return caller.using({ summarizer: encode(summarizer, "SummarizerChoice", "summarizer") });
}

/** UTF-8 has no half of an emoji, and replacing it would give two names one place. */
function checkName(what: string, name: unknown): string {
  if (typeof name !== "string") throw new TurnstoreError("invalid", `${what} must be a string, not ${typeof name}`);
  if (!name.isWellFormed()) throw new TurnstoreError("invalid", `${what} has a lone surrogate`);
  return name;
}

/** Gives a class a method for each of its operations that it has not written by hand. */
function addMethods(prototype: Handle, catalog: Record<string, Operation>): void {
  for (const operation of Object.values(catalog)) {
    const name = camelCase(operation.name);
    if (Object.hasOwn(prototype, name)) continue;
    const value = function (this: Handle, ...given: unknown[]) {
      return this.invoke(operation, given);
    };
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}

addMethods(Store.prototype, operations.store);
addMethods(Contact.prototype, operations.contact);
addMethods(Conversation.prototype, operations.conversation);
addMethods(Turn.prototype, operations.turn);
addMethods(Delivery.prototype, operations.delivery);
addMethods(Reply.prototype, operations.reply);
