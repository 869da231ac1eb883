// Flipping between a message's versions. Only the address changes: the stored path stays as it is.

import { get, inConversation } from "../lib/api.js";
import { action, h } from "../lib/dom.js";
import { keepCurrent } from "../lib/live.js";
import { go, to } from "../lib/place.js";

/** @import { Entry } from "../lib/types.js" */

/**
 * Such as `‹ 2/3 ›`, where a message has other versions.
 * @param {string} conversation
 * @param {Entry} entry
 */
export function versionSwitch(conversation, { id, version, version_count }) {
  const step = (/** @type {string} */ sign, /** @type {string} */ label, /** @type {number} */ number) => {
    const button = action(sign, async () => {
      /** @type {Entry[]} */
      const versions = await get(inConversation(conversation, "entries", id, "versions"), { media: "ref" });
      const other = versions[Math.min(number, versions.length) - 1];
      go({ version: other.id, seq: other.seq, mark: null });
    });
    Object.assign(button, { className: "quiet", ariaLabel: label, disabled: number < 1 || number > version_count });
    return button;
  };
  const [earlier, later] = [step("‹", "Earlier version", version - 1), step("›", "Later version", version + 1)];
  return version_count > 1 && h("span", { class: "versions" }, earlier, `${version}/${version_count}`, later);
}

/**
 * Says so while the version that is shown is not on the current path.
 * @param {string} conversation
 * @param {string} version The id of a message.
 * @param {AbortSignal} signal
 * @param {(isCurrent: boolean) => void} report
 */
export function versionNotice(conversation, version, signal, report) {
  const notice = h("div", { class: "other-version" });
  keepCurrent(notice, signal, {
    load: async () => {
      const { seq } = await get(inConversation(conversation, "entries", version), { media: "ref" }, signal);
      return (await treeEntry(conversation, seq, signal))?.on_path ?? false;
    },
    concerns: (event) => event.conversation === conversation && /^(path|messages\.removed)/.test(event.kind),
    render: (isCurrent) => {
      report(isCurrent);
      const back = h("a", to({ version: null, seq: null }), "Show the current path");
      return !isCurrent && h("p", {}, "This is another version. The next request does not hold it. ", back);
    },
  });
  return notice;
}

/**
 * The message with a seq, on whichever path it is.
 * @param {string} conversation
 * @param {number} seq
 * @param {AbortSignal} signal
 * @returns {Promise<{ entry: Entry, on_path: boolean } | undefined>}
 */
export async function treeEntry(conversation, seq, signal) {
  const [found] = await get(inConversation(conversation, "tree"), { after: seq - 1, limit: 1, media: "ref" }, signal);
  return found?.entry.seq === seq ? found : undefined;
}
