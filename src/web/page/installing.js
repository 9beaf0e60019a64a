// Putting the hosted copy on a phone's home screen. An iPhone gives it storage of its own there, apart from Safari's,
// so the time to do it is before the first game.
import { BY_TOUCH, copy, recall, remember } from "./device.js";
import { aside, button, row, says } from "./dialog.js";
import { fill, make } from "./dom.js";
import { home } from "./home.js";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const IS_IOS =
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const IS_HOSTED = Boolean(document.querySelector("link[rel=manifest]"));
const IS_INSTALLED =
  matchMedia("(display-mode: standalone)").matches || Boolean(Reflect.get(navigator, "standalone"));
const DECLINED = "home screen declined";
const ON_IOS = "Tap the browser's Share button, which may be in its menu, and then Add to Home Screen.";

/** Where the games of a player who seems to have none may really be. Safari on a Mac also installs a copy apart. */
export function elsewhere() {
  if (IS_INSTALLED && (IS_IOS || navigator.vendor.startsWith("Apple")))
    return "Played in the browser before? Those games are still there, but this app cannot see them. Save a backup there. ";
  if (IS_IOS && IS_HOSTED)
    return "Played before? If that was from your home screen, open fogpost there. If not, the browser has erased your games. ";
  return null;
}

/** @type {(Event & { prompt(): Promise<unknown> }) | null} Chrome's own way to install, once it has offered one. */
let offer = null;
let isDone = IS_INSTALLED;
/** The browser may make its offer before the front page has anything to show. */
const redraw = () => home.front.titles.length > 0 && home.dispatchEvent(new Event("change"));
const isWorthIt = () => IS_HOSTED && (BY_TOUCH || IS_IOS) && !isDone && !recall(DECLINED);

addEventListener("beforeinstallprompt", (event) => {
  if (!isWorthIt() || IS_IOS) return;
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
  redraw();
});
addEventListener("appinstalled", () => {
  isDone = true;
  redraw();
});

/** An offer can be used only once. */
async function install() {
  await offer?.prompt();
  offer = null;
  redraw();
}

function decline() {
  remember(DECLINED, "yes");
  redraw();
}

/** For the front page. */
export function homeScreenNotice() {
  if (!isWorthIt()) return false;
  const hasKey = Boolean(home.front.fingerprint);
  const why = IS_IOS
    ? "The browser may erase your games after a week without a visit. On the home screen they are kept."
    : "It then opens like an app, and you can share a turn to it straight from a mail or a chat.";
  const how = IS_IOS ? ON_IOS : !offer && "Open the browser's menu, and tap Add to Home screen or Install.";
  const heading = hasKey
    ? "Add fogpost to your home screen."
    : "Before your first game, add fogpost to your home screen.";
  return make(
    "div",
    { class: "notice", id: "installing" },
    says(make("b", {}, heading), " ", why),
    how && says(how),
    IS_IOS &&
      hasKey &&
      says("Your games will not follow by themselves. Save a backup here, and restore it there."),
    row(offer && button("Add it", install, "primary"), button("Stay in the browser", decline, "link")),
  );
}

/**
 * For the dialog in which a player joins by a link. An iPhone opens every link in the browser, even if fogpost is installed.
 * @param {string} link
 */
export function homeScreenFirst(link) {
  if (!IS_IOS || !isWorthIt() || home.front.fingerprint) return false;
  const whole = link.startsWith("#") ? new URL(link, location.href).href : link;
  const copier = button("Copy the link", async () =>
    fill(copier, (await copy(whole)) ? "✓ Copied" : "Copy it from your friend's message"),
  );
  return make(
    "div",
    { class: "notice", id: "installing" },
    says(
      make("b", {}, "It is safer to join from your home screen."),
      " A game that you join here stays in the browser, which may erase it.",
    ),
    aside("Copy the link, open fogpost from your home screen, and tap Paste a link or a turn."),
    aside("Is it not there yet? ", ON_IOS),
    row(copier),
  );
}
