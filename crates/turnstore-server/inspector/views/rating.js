// A message's metadata. Its `rating` is shown by itself, and can be given here.

import { inConversation, send } from "../lib/api.js";
import { action, badge, folded, h } from "../lib/dom.js";
import { json } from "../lib/format.js";

/** @import { Entry, Grant } from "../lib/types.js" */

/**
 * @param {string} conversation
 * @param {Entry} entry
 * @param {Grant} grant
 */
export function ratingLine(conversation, { id, role, partial, blocks, metadata }, { read_only: readOnly }) {
  const rating = metadata?.rating ?? null;
  const button = (/** @type {string} */ label, /** @type {number} */ value) => {
    const body = JSON.stringify({ rating: rating === value ? null : value });
    const annotate = () => send("POST", inConversation(conversation, "entries", id, "annotate"), {}, undefined, body);
    // It may be the user's own.
    const confirm = rating === null ? undefined : `${rating === value ? "Remove" : "Replace"} the rating that it has?`;
    return Object.assign(action(label, annotate, { confirm }), { className: "quiet", ariaPressed: rating === value });
  };
  const isAnswer = role === "assistant" && !partial && blocks.at(-1)?.type === "text";
  const tone = rating === 1 ? "done" : rating === -1 ? "failed" : "plain";
  const hasMore = metadata !== null && Object.keys(metadata).join() !== "rating" && JSON.stringify(metadata) !== "{}";
  const parts = [
    rating !== null && badge(tone, `rating: ${JSON.stringify(rating)}`),
    ...(isAnswer && !readOnly ? [button("▲ Good", 1), button("▼ Bad", -1)] : []),
    hasMore && folded("Metadata", () => json(metadata)),
  ];
  return parts.some(Boolean) && h("footer", {}, parts);
}
