// Images and files. A large one comes as a reference, and its bytes are loaded when they are needed.

import { inConversation, send } from "../lib/api.js";
import { action, fill, h, messageOf, outsideLink } from "../lib/dom.js";

/** @import { Media } from "../lib/types.js" */

/** The types that a browser draws and that hold no script. */
const PICTURE = /^image\/(png|jpeg|gif|webp)$/;

/**
 * @param {string} conversation
 * @param {Media} media
 */
export function mediaView(conversation, { text, image, url, data, ref, name, media_type }) {
  const load = async () => (await send("GET", inConversation(conversation, "media", ref ?? ""))).blob();
  if (ref ? PICTURE.test(media_type ?? "") : image) return picture(name, ref ? load : (image ?? ""));
  const link = url && outsideLink(url);
  if (link) link.append(url);
  const bytes = async () => (ref ? load() : decoded(data ?? ""));
  const save = (ref || data?.includes(";base64,")) && action("Download", async () => download(await bytes(), name));
  const label = [text, name, media_type && `(${media_type})`].filter(Boolean).join(" ");
  return h("p", { class: "faint" }, label, link && " not fetched: ", link, save && " ", save);
}

/**
 * @param {string | null} name
 * @param {string | (() => Promise<Blob>)} source A `data:` URL, or what loads it once it is in view.
 */
function picture(name, source) {
  const image = h("img", { alt: name ?? "An image in the message" });
  const onclick = () => image.classList.toggle("enlarged");
  const frame = h("button", { type: "button", class: "picture", title: "Enlarge", onclick }, image);
  const view = h("div", {}, frame);
  if (typeof source === "string") {
    image.src = source;
    return view;
  }
  const show = async () => {
    image.src = URL.createObjectURL(await source());
    fill(view, frame);
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
  };
  const observer = new IntersectionObserver((changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    const note = (/** @type {unknown} */ error) => `The image did not load. ${messageOf(error)} `;
    show().catch((error) => fill(view, h("p", { class: "error" }, note(error), action("Try again", show))));
  });
  observer.observe(view);
  return view;
}

/** @param {string} url A `data:` URL with base64. */
function decoded(url) {
  return new Blob([Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0))]);
}

/**
 * @param {Blob} bytes
 * @param {string | null} name
 */
function download(bytes, name) {
  // Without its own type, a file is never opened as a page of this origin.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: name ?? "file" }).click();
  URL.revokeObjectURL(href);
}
