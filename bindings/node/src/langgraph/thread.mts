// Saving and loading the checkpoints of one thread. The rules are the store's, and this translates.

import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointTuple,
  maxChannelVersion,
  type PendingWrite,
  RESUME,
  type SerializerProtocol,
  TASKS,
} from "@langchain/langgraph-checkpoint";
import type { Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { Checkpoint as Stored } from "../generated/types.js";
import type { Conversation } from "../handles.js";
import { type Known, Packer, unpack } from "./values.mjs";

/** What a saver remembers of a thread between calls. */
export class Memory {
  /** The messages of the root graph's last checkpoint, which need not be sent again. */
  known: Known = new Map();
  /** Whether the run has seen the thread. If that is deleted, the run's writes must not bring it back. */
  exists = false;
  lastId?: string;
  /** That of the last request that was built from the log, for the reply to it. */
  receipt?: string;
  /** That of one whose reply may never reach the log. Its notes are spent once a task has ended well. */
  unspent?: string;
  /** The checkpoints that were given without their next step. */
  readonly redacted = new Set<string>();
}

type Save = (packer: Packer, isWhole: boolean, create: boolean) => Promise<void>;

export class Thread {
  constructor(
    readonly chat: Conversation,
    readonly serde: SerializerProtocol,
    readonly memory: Memory,
  ) {}

  async get(graph: string, id: string | undefined): Promise<CheckpointTuple | undefined> {
    const [found] = (await this.chat.checkpoints({ graph, checkpoint: id, limit: 1 })).items;
    const loaded = found && (await this.tupleOf(found));
    if (!graph) {
      const [packer, items] = [new Packer(this.serde), found?.checkpoint.channel_values.messages?.__messages__];
      const numbers = items?.map((item: Json) => item.number) ?? [];
      this.memory.known = packer.learned(items && packer.pack(loaded?.checkpoint.channel_values.messages), numbers);
      this.memory.exists = found !== undefined;
      this.memory.lastId = found?.id ?? this.memory.lastId;
    }
    if (!loaded || !found.redacted) return loaded;
    // A saver cannot tell a resume from `getState` or new input, which must both go on working.
    this.memory.redacted.add(found.id);
    const values = Object.entries(loaded.checkpoint.channel_values);
    const kept = values.filter(([name]) => !/^(branch:to:|join:|__start__$|__pregel_tasks$)/.test(name));
    return {
      ...loaded,
      checkpoint: { ...loaded.checkpoint, channel_values: Object.fromEntries(kept) },
      pendingWrites: [],
    };
  }

  async tupleOf({ thread, graph, id, parent, checkpoint: stored, metadata, writes }: Stored): Promise<CheckpointTuple> {
    const { channel_values: values, ...fields } = stored;
    const loaded = await unpack(this.serde, [
      fields,
      Object.entries(values),
      metadata,
      writes.map(({ value }) => value),
    ]);
    const checkpoint: Checkpoint = { ...loaded[0], channel_values: Object.fromEntries(loaded[1]) };
    if (checkpoint.v < 4 && parent) await this.#addSends(checkpoint, graph, parent);
    return {
      config: configOf(thread, graph, id),
      checkpoint,
      metadata: loaded[2],
      ...(parent && { parentConfig: configOf(thread, graph, parent) }),
      pendingWrites: writes.map(({ task, channel }, at) => [task, channel, loaded[3][at]]),
    };
  }

  /** Before its version 4, LangGraph kept a checkpoint's sends only among its parent's writes. */
  async #addSends(checkpoint: Checkpoint, graph: string, parent: string): Promise<void> {
    const [found] = (await this.chat.checkpoints({ graph, checkpoint: parent, limit: 1 })).items;
    const sends = found?.writes.filter(({ channel }) => channel === TASKS).map(({ value }) => value) ?? [];
    const versions = Object.values(checkpoint.channel_versions);
    checkpoint.channel_values[TASKS] = await unpack(this.serde, sends);
    checkpoint.channel_versions[TASKS] = versions.length > 0 ? maxChannelVersion(...versions) : 1;
  }

  async put(
    graph: string,
    parent: string | undefined,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    changed: object,
    options: { create?: boolean; createdAt?: Date } = {},
  ): Promise<void> {
    const { channel_values: values, ...fields } = checkpoint;
    const old = Object.keys(values).filter((name) => name in checkpoint.channel_versions && !(name in changed));
    await this.#write(parent, async (packer, isWhole, create) => {
      const unchanged = parent && !isWhole ? old : [];
      // LangGraph's contract is that only what has changed is stored. A fork's first checkpoint copies another's values.
      const leftOut = parent || metadata.source !== "input" ? unchanged : old;
      const given = Object.entries(values).filter(([name]) => !leftOut.includes(name));
      const packed = Object.fromEntries(given.map(([name, value]) => [name, packer.pack(value)]));
      const [whole, packedMetadata] = [{ ...packer.plain(fields), channel_values: packed }, packer.pack(metadata)];
      // The store must know which ancestors a delta channel needs.
      if ("__serde__" in packedMetadata) {
        packedMetadata.counters_since_delta_snapshot = metadata.counters_since_delta_snapshot ?? null;
      }
      await this.#finish(packer);
      const numbers = await this.chat.saveCheckpoint(whole, {
        ...{ graph, parent, unchanged, metadata: packedMetadata },
        ...{ create: create || !(graph || parent), receipt: this.memory.receipt, ...options },
      });
      if (graph) return;
      Object.assign(this.memory, { exists: true, lastId: checkpoint.id });
      if ("messages" in packed) this.memory.known = packer.learned(packed.messages, numbers);
    });
  }

  async putWrites(graph: string, id: string, writes: PendingWrite[], task: string, taskPath: string): Promise<void> {
    if (this.memory.redacted.has(id) && writes.some(([channel]) => channel === RESUME)) {
      const cause = "redaction has changed a call's arguments or a value of this run";
      throw new TurnstoreError("invalid", `the run cannot be resumed: ${cause}. Invoke the graph with new input`);
    }
    await this.#write(id, async (packer, _, create) => {
      const packed = writes.map(([channel, value]) => ({ channel, value: packer.pack(value) }));
      await this.#finish(packer);
      await this.chat.saveWrites(id, task, packed, { graph, taskPath, create });
    });
    const receipt = this.memory.unspent;
    if (receipt && writes.every(([channel]) => channel !== "__error__")) {
      this.memory.unspent = undefined;
      await this.chat.spend(receipt);
    }
  }

  async show(id: string, messages: BaseMessage[]): Promise<void> {
    await this.#write(id, async (packer, _, create) => {
      const packed = packer.pack(messages);
      await this.#finish(packer);
      const numbers = await this.chat.showMessages(id, packed, { create, receipt: this.memory.receipt });
      this.memory.known = packer.learned(packed, numbers);
    });
  }

  /** Leaves out what the store should have, and gives everything if it says otherwise. */
  async #write(after: string | undefined, save: Save): Promise<void> {
    const { memory, serde } = this;
    const create = !memory.exists && (after === undefined || after !== memory.lastId);
    try {
      await save(new Packer(serde, memory.known), false, create).catch((error) => {
        if (error?.code !== "conflict") throw error;
        return save(new Packer(serde), true, create);
      });
    } catch (error) {
      memory.exists ||= error instanceof TurnstoreError && error.code === "not_found";
      throw error;
    }
  }

  async #finish(packer: Packer): Promise<void> {
    const binary = await packer.finish();
    if (binary.length > 0 && (await this.chat.hasSecret(binary))) {
      const thread = JSON.stringify(this.chat.conversationId);
      throw new TurnstoreError("invalid", `thread ${thread}: a binary value holds a secret, and cannot be redacted`);
    }
  }
}

export function configOf(thread: string, graph: string, id: string): RunnableConfig {
  return { configurable: { thread_id: thread, checkpoint_ns: graph, checkpoint_id: id } };
}
