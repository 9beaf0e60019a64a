// A replay, shown over the page. The browser's Back button closes it.
import { button } from "./dialog.js";
import { byId, make } from "./dom.js";
import { closeButton, overlay } from "./overlay.js";

/**
 * A frame is bound by this page's policy, which admits the replay's script only as this file has it.
 * The sandbox keeps the frame from the key.
 * @param {string} html
 * @param {() => unknown} save
 */
export function watch(html, save) {
  const replay = new DOMParser().parseFromString(html, "text/html");
  replay.querySelector("script[type=importmap]")?.remove();
  replay.querySelector("script[type=module]")?.replaceChildren(byId("replay").textContent ?? "");
  const src = URL.createObjectURL(
    new Blob(["<!DOCTYPE html>", replay.documentElement.outerHTML], { type: "text/html" }),
  );
  const frame = make("iframe", { sandbox: "allow-scripts", title: "The replay", src });
  const close = () => element.close();
  const element = overlay(
    "Replay",
    [button("Save a copy to share", save, "save"), closeButton(close)],
    [frame],
  );
  element.classList.add("cinema");
  history.pushState(src, "");
  addEventListener("popstate", close);
  element.onclose = () => {
    removeEventListener("popstate", close);
    element.remove();
    URL.revokeObjectURL(src);
    if (history.state === src) history.back();
  };
  frame.focus();
}
