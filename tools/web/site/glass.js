// Shows the firmware's frames: 16 colours of three bytes, then two pixels a byte.

const PALETTE_BYTES = 48;

const canvas = document.getElementById("screen");
const enlarged = document.getElementById("enlarged");
const handheld = document.getElementById("handheld");
const room = document.getElementById("room"); // as wide as the style sheet lets the screen be

// A panel has only 5, 6 and 5 bits a colour. They are widened as the simulator widens them.
const narrowed = (value, bits) => (value & (0xff00 >> bits)) | (value >> bits);

export function show(frame, width, height) {
  const palette = new Uint8Array(4 * 16).fill(255);
  for (let at = 0; at < PALETTE_BYTES; at++) {
    palette[at + Math.floor(at / 3)] = narrowed(frame[at], at % 3 === 1 ? 6 : 5);
  }
  const colours = new Uint32Array(palette.buffer);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at += 2) {
    const pair = frame[PALETTE_BYTES + at / 2];
    pixels[at] = colours[pair >> 4];
    pixels[at + 1] = colours[pair & 15];
  }
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  enlarge();
}

export function light(percent) {
  handheld.style.setProperty("--light", Math.sqrt(percent / 100));
}

function enlarge() {
  if (enlarged.hidden) return;
  const context = enlarged.getContext("2d");
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, 0, 0, enlarged.width, enlarged.height);
}

// Every pixel gets the same whole number of the display's dots. A phone can't spare the room that
// this leaves over, so there a copy is enlarged to the next whole number and shrunk smoothly to fit.
function fit() {
  const scale = (room.getBoundingClientRect().width * devicePixelRatio) / canvas.width;
  const whole = Math.max(Math.floor(scale + 0.001), 1);
  enlarged.hidden = !matchMedia("(pointer: coarse)").matches || Math.abs(scale - whole) < 0.001;
  enlarged.width = Math.ceil(scale) * canvas.width;
  enlarged.height = Math.ceil(scale) * canvas.height;
  handheld.style.setProperty("--screen", `${((enlarged.hidden ? whole : scale) * canvas.width) / devicePixelRatio}px`);
  enlarge();
}

// Zooming, or a move to another display, may change the dots and not the room.
function watchDots() {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDots, { once: true });
}

new ResizeObserver(fit).observe(room);
watchDots();
