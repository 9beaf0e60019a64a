// A replay, shown over the page. The browser's Back button closes it.
import { button } from "./dialog.js";
import { byId, make } from "./dom.js";
import { closeButton, overlay } from "./overlay.js";

/**
 * A frame is bound by this page's policy, which admits the replay's script only as this file has it.
 * The sandbox keeps the frame from the key.
 * @param {string} html
 * @param {() => unknown} save
 * @param {string} [game] The player's own game that it is of, which can then be played on from any point.
 */
export function watch(html, save, game) {
  const replay = new DOMParser().parseFromString(html, "text/html");
  replay.querySelector("script[type=importmap]")?.remove();
  replay.querySelector("script[type=module]")?.replaceChildren(byId("replay").textContent ?? "");
  if (game) replay.body.dataset.study = game;
  const src = URL.createObjectURL(
    new Blob(["<!DOCTYPE html>", replay.documentElement.outerHTML], { type: "text/html" }),
  );
  const frame = make("iframe", { sandbox: "allow-scripts allow-downloads", title: "The replay", src });
  const close = () => element.close();
  const element = overlay(
    "Replay",
    [button("Save a copy to share", save, "save"), closeButton(close)],
    [frame],
  );
  element.classList.add("cinema");
  history.pushState(src, "");
  const playOn = (/** @type {MessageEvent} */ { source, data }) => {
    if (!game || source !== frame.contentWindow) return;
    const moment = new URLSearchParams(String(data));
    moment.set("study", game);
    // The study takes the replay's place in the history, so closing the replay does not go back.
    location.replace(`#${moment}`);
  };
  addEventListener("popstate", close);
  addEventListener("message", playOn);
  element.onclose = () => {
    removeEventListener("popstate", close);
    removeEventListener("message", playOn);
    element.remove();
    URL.revokeObjectURL(src);
    if (history.state === src) history.back();
  };
  frame.focus();
}
