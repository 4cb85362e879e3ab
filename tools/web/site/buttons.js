// The keyboard, and fingers or a mouse on the drawn buttons, as one mask of held buttons.

import { takeKeyboard } from "./finger.js";

const NAMES = ["up", "down", "left", "right", "a", "b", "x", "y"]; // in the order of their bits
const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  a: "a", enter: "a", " ": "a", b: "b", escape: "b", backspace: "b", x: "x", y: "y", m: "y",
};

export function listen(handheld, onChange) {
  const holders = new Map(); // the button that each key or finger is holding
  let held = 0;

  function hold(holder, name) {
    if (name) holders.set(holder, name);
    else holders.delete(holder);
    const names = [...holders.values()];
    const mask = names.reduce((bits, down) => bits | (1 << NAMES.indexOf(down)), 0);
    if (mask === held) return;
    held = mask;
    for (const button of handheld.querySelectorAll("[data-button]")) {
      button.classList.toggle("down", names.includes(button.dataset.button));
    }
    onChange(held);
  }

  const letGo = () => [...holders.keys()].forEach((holder) => hold(holder));

  addEventListener("keydown", (event) => {
    if (event.metaKey) letGo(); // while Cmd is down, macOS tells of no key that comes up
    const name = buttonOf(event);
    if (!name) return;
    event.preventDefault();
    hold(event.code || event.key, name);
  });
  addEventListener("keyup", (event) => hold(event.code || event.key));
  addEventListener("blur", letGo);

  for (const group of handheld.querySelectorAll(".pad, .face")) {
    group.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      takeKeyboard(event);
      hold(event.pointerId, nearest(group, event));
    });
    group.addEventListener("pointermove", (event) => {
      const slides = group.matches(".pad") && holders.has(event.pointerId);
      const name = slides && nearest(group, event);
      if (name) hold(event.pointerId, name);
    });
    group.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader clicks with no pointer at all.
    group.addEventListener("click", (event) => {
      if (event.detail || event.pointerType) return;
      hold("click", event.target.dataset.button);
      hold("click");
    });
  }
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => hold(event.pointerId));
  }
}

// Shortcuts stay the browser's, typing a text box's, and Enter a focused control's.
function buttonOf(event) {
  const key = event.key.toLowerCase();
  const focus = document.activeElement;
  if (event.ctrlKey || event.metaKey || event.altKey || focus?.matches("textarea")) return null;
  if ((key === "enter" || key === " ") && focus?.matches("a, input, summary, .action")) return null;
  // With a layout that isn't Latin, or an input method, the key's place stands in for its letter.
  const typed = /^[a-z]$/.test(key) || Object.hasOwn(KEYS, key);
  return KEYS[typed ? key : event.code.replace(/^Key/, "").toLowerCase()];
}

// A thumb is wider than a button, so each one takes its whole quarter of the circle.
function nearest(group, event) {
  const box = group.getBoundingClientRect();
  const x = event.clientX - box.left - box.width / 2;
  const y = event.clientY - box.top - box.height / 2;
  if (Math.hypot(x, y) < box.width / 12) return null;
  const [north, west, east, south] = group.children;
  const button = Math.abs(x) > Math.abs(y) ? (x < 0 ? west : east) : y < 0 ? north : south;
  return button.dataset.button;
}
