// One press does one thing. The second click of a double click lands on whatever has taken the place of the
// first one's button, such as the next game's "Put away", so it is dropped before it reaches anything.

/** Whether the first of the present run of clicks has done something. */
let spent = false;

/** Says that the click which is being handled has done something that must not be done twice. */
export const spend = () => void (spent = true);

/**
 * A listener that takes one click of a double click, and none while its earlier work goes on.
 * @param {() => unknown} work
 */
export function once(work) {
  let working = false;
  return async () => {
    if (working) return;
    spend();
    working = true;
    try {
      await work();
    } finally {
      working = false;
    }
  };
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", (event) => (event.detail > 1 && spent ? drop(event) : (spent = false)), true);
// A key that is held down would otherwise press each button that the focus moves on to.
addEventListener(
  "keydown",
  (event) => {
    const typing = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !typing) drop(event);
  },
  true,
);
