// LangGraph's saver interface.

import { isDeepStrictEqual } from "node:util";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointTuple,
  getCheckpointId,
  type PendingWrite,
  type SerializerProtocol,
} from "@langchain/langgraph-checkpoint";
import type { Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { TurnOptions } from "../generated/methods.js";
import { Store, Turn } from "../handles.js";
import { configOf, Memory, Thread } from "./thread.mjs";

const REMEMBERED_THREADS = 256;

/**
 * A checkpointer in which each thread is the conversation with its id.
 *
 * @example
 * const graph = builder.compile({ checkpointer: new TurnstoreSaver(store) });
 */
export class TurnstoreSaver extends BaseCheckpointSaver {
  readonly #source: Store | Turn;
  #memories = new Map<string, Memory>();

  /**
   * @param store With a turn, the writes to its conversation are fenced by it.
   * @param serde With a serializer of your own, every value goes through it, and no message is shown in the log.
   */
  constructor(store: Store | Turn, serde?: SerializerProtocol) {
    super(serde);
    if (!(store instanceof Store || store instanceof Turn)) {
      throw new TurnstoreError("invalid", "TurnstoreSaver takes an open store or a turn");
    }
    this.#source = store;
  }

  /** @internal */
  thread(config: RunnableConfig): Thread {
    const given = config.configurable?.thread_id;
    if (given === undefined || given === null) {
      throw new TurnstoreError("invalid", "the config has no configurable.thread_id");
    }
    const [id, source, memories] = [String(given), this.#source, this.#memories];
    const memory = memories.get(id) ?? new Memory();
    // A map keeps its order, so the least recently used comes first.
    memories.delete(id);
    memories.set(id, memory);
    if (memories.size > REMEMBERED_THREADS) memories.delete(memories.keys().next().value as string);
    const chat = source instanceof Turn && source.conversationId === id ? source : source.home.conversation(id);
    return new Thread(chat, this.serde, memory);
  }

  /** @internal */
  through(turn: Turn): TurnstoreSaver {
    const saver = new TurnstoreSaver(turn, this.serde);
    saver.#memories = this.#memories;
    return saver;
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    if (config.configurable?.thread_id === undefined) return undefined;
    return await this.thread(config).get(graphOf(config), idOf(config));
  }

  async *list(config: RunnableConfig, options: CheckpointListOptions = {}): AsyncGenerator<CheckpointTuple> {
    const { limit, before } = options;
    if (limit !== undefined && limit <= 0) return;
    const filter = Object.entries(options.filter ?? {}).filter(([, value]) => value !== undefined);
    const source = config.configurable?.thread_id === undefined ? this.#source.home : this.thread(config).chat;
    const wanted = {
      graph: config.configurable?.checkpoint_ns,
      checkpoint: idOf(config),
      before: before && idOf(before),
      filter: Object.fromEntries(filter.filter(([, value]) => typeof value !== "object")),
      limit: Number.isFinite(limit) ? limit : undefined,
    };
    let [count, cursor] = [0, undefined as string | undefined];
    do {
      const page = await source.checkpoints({ ...wanted, cursor });
      for (const found of page.items) {
        const loaded = await this.thread({ configurable: { thread_id: found.thread } }).tupleOf(found);
        // The store can compare neither objects nor what a serializer has hidden.
        if (!filter.every(([key, value]) => isDeepStrictEqual(Reflect.get(loaded.metadata ?? {}, key), value)))
          continue;
        yield loaded;
        if (++count === limit) return;
      }
      cursor = page.cursor ?? undefined;
    } while (cursor);
  }

  async put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions,
  ): Promise<RunnableConfig> {
    const thread = this.thread(config);
    await thread.put(graphOf(config), idOf(config), checkpoint, metadata, newVersions ?? checkpoint.channel_values);
    return configOf(thread.chat.conversationId, graphOf(config), checkpoint.id);
  }

  async putWrites(config: RunnableConfig, writes: PendingWrite[], taskId: string, taskPath = ""): Promise<void> {
    await this.thread(config).putWrites(graphOf(config), getCheckpointId(config), writes, taskId, taskPath);
  }

  async deleteThread(threadId: string): Promise<void> {
    await this.thread({ configurable: { thread_id: threadId } }).chat.delete();
  }

  /**
   * Copies another saver's checkpoints with their branches, subgraphs and interrupts, and counts them. It reads
   * everything before it writes anything, and may be repeated.
   */
  async copyFrom(source: BaseCheckpointSaver, { threads }: { threads?: string[] } = {}): Promise<number> {
    const places: RunnableConfig[] = [];
    for (const thread_id of threads ?? [undefined]) {
      for await (const { config } of source.list({ configurable: { thread_id } })) places.push(config);
    }
    const order = (config: RunnableConfig) => `${config.configurable?.thread_id}\0${getCheckpointId(config)}`;
    for (const config of places.sort((a, b) => (order(a) < order(b) ? -1 : 1))) {
      const found = await source.getTuple(config);
      if (found) await this.#copy(found);
    }
    return places.length;
  }

  async #copy({ config, parentConfig, checkpoint, metadata, pendingWrites = [] }: CheckpointTuple): Promise<void> {
    const [thread, graph, parent] = [this.thread(config), graphOf(config), parentConfig && idOf(parentConfig)];
    const options = { create: true, createdAt: new Date(checkpoint.ts) };
    await thread.put(graph, parent, checkpoint, metadata ?? ({} as never), checkpoint.channel_values, options);
    // A saver does not give its tasks' paths, but only the order that they make.
    for (const [place, task] of [...new Set(pendingWrites.map(([task]) => task))].entries()) {
      const writes = pendingWrites.filter(([id]) => id === task).map(([, ...write]) => write);
      await thread.putWrites(graph, checkpoint.id, writes, task, String(place).padStart(6, "0"));
    }
  }
}

const graphOf = (config: RunnableConfig): string => config.configurable?.checkpoint_ns ?? "";
const idOf = (config: RunnableConfig): string | undefined => getCheckpointId(config) || undefined;

interface CompiledGraph {
  checkpointer?: unknown;
  withConfig(config: object): unknown;
}

/**
 * Holds the turn of a thread, and gives `work` the graph to call meanwhile. Calls that overlap, in any process, then
 * run one after another, and each starts from the last one's checkpoint. After `chat.cancel`, from any process, the run
 * is aborted and this throws `lease_lost`.
 *
 * @example
 * await inTurn(graph, config, (held) => held.invoke({ messages: [{ role: "user", content: "Hi" }] }, config));
 */
export async function inTurn<Graph extends CompiledGraph, Result>(
  graph: Graph,
  config: RunnableConfig,
  work: (graph: Graph) => Result | Promise<Result>,
  options: TurnOptions = {},
): Promise<Result> {
  const saver = graph.checkpointer;
  if (!(saver instanceof TurnstoreSaver)) {
    throw new TurnstoreError("invalid", "the graph's checkpointer is not a TurnstoreSaver");
  }
  const turn = await saver.thread(config).chat.turn(undefined, options);
  const { signal } = turn;
  const held = Object.assign(graph.withConfig({}) as Json, { checkpointer: saver.through(turn) });
  // Every way to call a graph comes through here, with a signal that would replace one given to `withConfig`.
  const iterate = held._streamIterator.bind(held);
  held._streamIterator = (input: unknown, given?: RunnableConfig) =>
    iterate(input, { ...given, signal: AbortSignal.any([signal, given?.signal ?? signal]) });
  try {
    return await turn.run(() => work(held));
  } catch (error) {
    throw signal.aborted ? new TurnstoreError("lease_lost", signal.reason.message) : error;
  }
}
