// The inspector: a list of conversations, one's transcript, and beside it what the model would be sent.

import { adoptKey, forgetKey, get, onKeyChange, storedKey } from "./lib/api.js";
import { fill, h, messageOf, toast } from "./lib/dom.js";
import { updateAges } from "./lib/format.js";
import { failure } from "./lib/live.js";
import { adjust, here, OUTSIDE, to, updateLinks, watch } from "./lib/place.js";
import { queuesPanel } from "./panels/queues.js";
import { usagePage } from "./panels/usage.js";
import { contactPage, contactsPage } from "./views/contacts.js";
import { conversationView } from "./views/conversation.js";
import { applyTheme, handleKey } from "./views/shortcuts.js";
import { sidebar } from "./views/sidebar.js";
import { otherNamespace, signIn, welcome } from "./views/welcome.js";

/** @import { Grant } from "./lib/types.js" */

let session = new AbortController();

function newSession() {
  session.abort();
  session = new AbortController();
  return session.signal;
}

/** @param {string} [problem] Why the key that was tried last does not work. */
async function start(problem) {
  const signal = newSession();
  document.title = "turnstore";
  if (!storedKey()) return fill(document.body, signIn(start, problem));
  try {
    /** @type {Grant} */
    const grant = await get("key", {}, signal);
    // Every link names its namespace, or it would open another tenant's conversation for whoever it is sent to.
    const nameNamespace = () => here("namespace") || adjust({ namespace: grant.namespace });
    nameNamespace();
    addEventListener("hashchange", nameNamespace, { signal });
    watch(["namespace"], signal, (signal) => showNamespace(grant, signal));
    if (problem) toast(`${problem} The key that you had before is still in use.`);
  } catch (error) {
    if (!signal.aborted) fill(document.body, failure(error, restart));
  }
}

function restart() {
  start();
}

function signOut() {
  forgetKey();
  start();
}

/**
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
function showNamespace(grant, signal) {
  if (!grant.admin && here("namespace") !== grant.namespace) return fill(document.body, otherNamespace(grant, start));
  const main = h("main");
  const app = h("div", { class: "app" }, sidebar(grant, signal, signOut), main);
  fill(document.body, app);
  watch(["view", "c", "contact"], signal, (signal) => {
    /** @type {Record<string, () => [title: string, content: HTMLElement]>} */
    const pages = {
      queues: () => ["Queues", queuesPanel(null, grant, signal)],
      contacts: () => ["Contacts", contactsPage(signal)],
      contact: () => [`Contact ${here("contact")}`, contactPage(here("contact"), grant, signal)],
      usage: () => ["Usage", usagePage(signal)],
    };
    const id = here("c");
    const view = Object.hasOwn(pages, here("view")) ? here("view") : id ? "conversation" : "welcome";
    app.dataset.view = view;
    document.title = view === "conversation" ? `${id} · turnstore` : "turnstore";
    if (view === "conversation") return fill(main, conversationView(id, grant, signal));
    if (view === "welcome") return fill(main, welcome());
    const [title, content] = pages[view]();
    const header = h("header", {}, h("a", { class: "back", ...to(OUTSIDE) }, "‹ All"), h("h1", {}, title));
    fill(main, header, h("div", { class: "page" }, content));
  });
}

/** The server prints a link with a key. It leaves the address at once, so that links can be shared. */
async function startFromLink() {
  const key = here("key");
  if (!key) return start();
  newSession();
  adjust({ key: null });
  start(await adoptKey(key).then(() => undefined, messageOf));
}

addEventListener("hashchange", () => (here("key") ? startFromLink() : updateLinks()));
addEventListener("keydown", handleKey);
addEventListener("keyrefused", (event) => {
  forgetKey();
  start(messageOf(/** @type {CustomEvent} */ (event).detail));
});
onKeyChange(() => {
  fill(document.body);
  start();
});
setInterval(updateAges, 1000);
applyTheme();
startFromLink();
