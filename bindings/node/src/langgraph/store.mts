// LangGraph's long-term store.

import {
  BaseStore,
  getTextAtPath,
  type IndexConfig,
  type Operation,
  type OperationResults,
  type PutOperation,
  type SearchItem,
} from "@langchain/langgraph-checkpoint";
import { TurnstoreError } from "../errors.js";
import type { Item } from "../generated/types.js";
import { Store } from "../handles.js";

const ALL = 2 ** 31 - 1;

/**
 * A long-term store in the namespace of a turnstore. `index` has the embedder and its fields, for a search by `query`.
 *
 * @example
 * const graph = builder.compile({ store: new TurnstoreStore(store) });
 */
export class TurnstoreStore extends BaseStore {
  readonly #store: Store;
  readonly indexConfig: IndexConfig | undefined;

  constructor(store: Store, { index }: { index?: IndexConfig } = {}) {
    super();
    if (!(store instanceof Store)) throw new TurnstoreError("invalid", "TurnstoreStore takes an open store");
    this.#store = store;
    this.indexConfig = index;
  }

  async batch<Op extends Operation[]>(operations: Op): Promise<OperationResults<Op>> {
    const results = [];
    for (const operation of operations) results.push(await this.#run(operation));
    return results as OperationResults<Op>;
  }

  /** Copies another store's items with their times, and counts them. They are embedded anew. */
  async copyFrom(source: BaseStore): Promise<number> {
    let count = 0;
    // Not in pages, since a store's order need not hold from one to the next.
    for (const namespace of await source.listNamespaces({ limit: ALL })) {
      for (const { createdAt, updatedAt, ...item } of await source.search(namespace, { limit: ALL })) {
        if (item.namespace.length !== namespace.length) continue;
        await this.#put(item, { createdAt, updatedAt });
        count += 1;
      }
    }
    return count;
  }

  async #run(operation: Operation): Promise<unknown> {
    if ("namespacePrefix" in operation) {
      const { namespacePrefix: prefix, filter, query, offset, limit } = operation;
      const vector = query ? await this.indexConfig?.embeddings.embedQuery(query) : undefined;
      return (await this.#store.searchItems({ prefix, filter, vector, offset, limit })).map(itemOf);
    }
    if (!("key" in operation)) {
      const { matchConditions = [], maxDepth: depth, offset, limit } = operation;
      const ends = Object.fromEntries(matchConditions.map(({ matchType, path }) => [matchType, path]));
      return await this.#store.itemPaths({ ...ends, depth, offset, limit });
    }
    if (!("value" in operation)) {
      const found = await this.#store.getItem(operation.namespace, operation.key);
      return found && itemOf(found);
    }
    await (operation.value === null
      ? this.#store.deleteItem(operation.namespace, operation.key)
      : this.#put(operation));
    return null;
  }

  async #put({ namespace, key, value, index }: PutOperation, times: object = {}): Promise<void> {
    const fields = this.indexConfig && index !== false ? (index ?? this.indexConfig.fields ?? ["$"]) : [];
    const texts = fields.flatMap((path) => (path === "$" ? [JSON.stringify(value)] : getTextAtPath(value, path)));
    const vectors = texts.length > 0 ? await this.indexConfig?.embeddings.embedDocuments(texts) : undefined;
    await this.#store.putItem(namespace, key, value, { vectors, ...times });
  }
}

function itemOf({ path, name, value, createdAt, updatedAt, score }: Item): SearchItem {
  return { namespace: path, key: name, value, createdAt, updatedAt, ...(score !== null && { score }) };
}
