// What the front page says of the browser's storage, when the key and the games are kept there.
import { aside, button, choose, says, toast } from "./dialog.js";
import { make } from "./dom.js";
import { attempt, faultWords } from "./faults.js";
import { home } from "./home.js";
import { elsewhere } from "./installing.js";
import { program } from "./transport.js";

const restoreLink = () => button("Restore your backup…", () => home.restore(), "link");

export function storageTrouble() {
  const trouble = program.inPage?.trouble();
  return (
    trouble &&
    make(
      "div",
      { class: "notice", role: "alert" },
      faultWords(trouble),
      trouble.remedy === "restore_backup" && restoreLink(),
    )
  );
}

/** A browser that has wiped its storage looks just like one that never had any. */
export const keyless = () =>
  program.inPage &&
  !home.front.fingerprint &&
  program.inPage.trouble()?.remedy !== "restore_backup" &&
  make(
    "p",
    { class: "quiet lead" },
    elsewhere() ??
      "Played here before? Then the browser has erased your games, or this page has been moved. ",
    restoreLink(),
  );

async function erase() {
  const words = [
    says("Your key and every game will be gone from this browser."),
    says(make("b", {}, "Without a backup, nobody can play your side in them again.")),
  ];
  if ((await choose("Erase everything?", words, [["Erase", "danger"]])) !== 0) return;
  await attempt(async () => {
    await program.inPage?.erase();
    await home.refresh();
    toast("Erased.");
  });
}

export const storageNotes = () =>
  program.inPage
    ? [
        aside(
          "Your key and games are kept in this browser",
          program.inPage.encrypted && ", encrypted under your passphrase",
          ". This page connects to nothing but the relays of games that travel by a link. ",
          button("Erase everything…", erase, "link"),
        ),
        aside(
          "Get this page from the project, never from another player. ",
          program.inPage.encrypted && "Type your passphrase into no other page.",
        ),
      ]
    : [];
