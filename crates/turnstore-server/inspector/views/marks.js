// What a request did to each message, as the request's own account says.

/** @import { Change, Context } from "../lib/types.js" */

/**
 * @param {Context | null} context
 * @param {number} seq
 * @param {string} [format] The message's. No request holds an opaque one.
 */
export function marksOf(context, seq, format) {
  const concerning = (/** @type {Change[]} */ changes = []) => changes.filter((change) => concerns(change, seq));
  const [repairs, losses] = [concerning(context?.repairs), concerning(context?.left_out)];
  const isDropped = losses.some(({ whole }) => whole) || (context !== null && format === "opaque");
  const label = (/** @type {string} */ words, /** @type {Change[]} */ changes) =>
    changes.length > 0 ? [`${words}: ${[...new Set(changes.map(({ rule }) => rule))].join(", ")}`] : [];
  return { isDropped, labels: isDropped ? ["not sent"] : [...label("repaired", repairs), ...label("in part", losses)] };
}

/**
 * @param {Change} change
 * @param {number} seq
 */
function concerns({ seq: first, last_seq: last, seqs }, seq) {
  return seqs ? seqs.includes(seq) : first !== null && first <= seq && seq <= (last ?? first);
}
