// The inspector: a list of conversations, one's transcript, and beside it what the model would be sent.

import { ApiError, get, hasKey, setKey } from "./lib/api.js";
import { fill, h } from "./lib/dom.js";
import { updateAges } from "./lib/format.js";
import { failure } from "./lib/live.js";
import { adjust, here, updateLinks, watch } from "./lib/place.js";
import { queuesPanel } from "./panels/queues.js";
import { conversationView } from "./views/conversation.js";
import { applyTheme, handleKey } from "./views/shortcuts.js";
import { sidebar } from "./views/sidebar.js";
import { signIn, welcome } from "./views/welcome.js";

/** @import { Grant } from "./lib/types.js" */

let session = new AbortController();

function newSession() {
  session.abort();
  session = new AbortController();
  return session.signal;
}

async function start() {
  const signal = newSession();
  if (!hasKey()) return fill(document.body, signIn(start));
  try {
    /** @type {Grant} */
    const grant = await get("key", {}, signal);
    watch(["namespace"], signal, (signal) => showNamespace(grant, signal));
  } catch (error) {
    const isRefusal = error instanceof ApiError && error.code === "unauthorized";
    if (!isRefusal && !signal.aborted) fill(document.body, failure(error, start));
  }
}

/**
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
function showNamespace(grant, signal) {
  const main = h("main");
  const signOut = () => {
    setKey(null);
    start();
  };
  const app = h("div", { class: "app" }, sidebar(grant, signal, signOut), main);
  fill(document.body, app);
  watch(["view", "c"], signal, (signal) => {
    const id = here("c");
    const view = here("view") === "queues" ? "queues" : id ? "conversation" : "welcome";
    app.dataset.view = view;
    document.title = view === "conversation" ? `${id} · turnstore` : "turnstore";
    if (view === "conversation") return fill(main, conversationView(id, grant, signal));
    if (view === "welcome") return fill(main, welcome());
    const header = h("header", {}, h("a", { class: "back", href: "#" }, "‹ All"), h("h1", {}, "Queues"));
    fill(main, header, h("div", { class: "page" }, queuesPanel(null, grant, signal)));
  });
}

/** The server prints a link with a key. It leaves the address at once, so that links can be shared. */
function takeKeyFromLink() {
  const key = here("key");
  if (key) {
    setKey(key);
    adjust({ key: null });
  }
  return key !== "";
}

addEventListener("hashchange", () => (takeKeyFromLink() ? start() : updateLinks()));
addEventListener("keydown", handleKey);
addEventListener("keyrefused", () => {
  newSession();
  setKey(null);
  fill(document.body, signIn(start, "That key is wrong, has been revoked, or was for an earlier run of the server."));
});
setInterval(updateAges, 30_000);
applyTheme();
takeKeyFromLink();
start();
