// A finger or a mouse on the screen, in the screen's own pixels.

const LIP = 20; // CSS pixels below the screen that count as its hint bar, which is thin for a finger

// `onTouch(kind, x, y)` gets the names of `tools/touch/finger.py`.
export function follow(bezel, canvas, onTouch) {
  let pointer = null; // only the first finger counts

  function report(kind, { clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) * canvas.width) / box.width);
    const y = Math.floor(((clientY - box.top) * canvas.height) / box.height);
    onTouch(kind, x, Math.min(y, canvas.height - 1));
  }

  bezel.addEventListener("pointerdown", (event) => {
    const { left, right, top, bottom } = canvas.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (event.button || !event.isPrimary || x < left || x >= right || y < top || y >= bottom + LIP) return;
    takeKeyboard(event);
    pointer = event.pointerId;
    if (event.isTrusted) bezel.setPointerCapture(pointer);
    report("land", event);
  });
  for (const [type, kind] of [["pointermove", "slide"], ["pointerup", "lift"], ["pointercancel", "cancel"]]) {
    bezel.addEventListener(type, (event) => {
      if (event.pointerId !== pointer) return;
      if (kind !== "slide") pointer = null;
      report(kind, event);
    });
  }
  // A slow tap is still a tap. A mouse keeps its menu, to save the picture.
  bezel.addEventListener("contextmenu", (event) => pointer === null || event.preventDefault());
}

export function takeKeyboard(event) {
  event.preventDefault();
  focus(); // which the default would have done, for a page in an iframe
  document.activeElement?.blur();
}
