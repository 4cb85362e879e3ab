// Joins the firmware to the page, and runs it a slice at a time.

import { unescape } from "./decoding.js";
import { listen } from "./buttons.js";
import { follow } from "./finger.js";
import { light, show } from "./glass.js";
import { Post } from "./post.js";
import { startPython } from "./python.js";
import { Records } from "./records.js";
import { allowSound, tone } from "./speaker.js";
import { Storage, isBare, keepBare } from "./storage.js";
import { categories, say, speak } from "./texts.js";

const REST_MS = 500; // between slices when only the idle timer is running
const BACKUP = "/backup.zip"; // as `session.py` names it
const DAY_MS = 86_400_000;

const canvas = document.getElementById("screen");
const handheld = document.getElementById("handheld");
const drawn = document.getElementById("drawn");
const notice = document.getElementById("notice");
const address = new URLSearchParams(location.search);
const early = []; // what was asked for before the firmware started
const atOnce = new MessageChannel(); // a timer of 0 ms would wait 4
let fs, firmware, timer, hiddenAt, stopped, spoken, asleep;
let due = false;

function stop(state, text) {
  stopped = canvas.dataset.state = state;
  notice.textContent = text;
  notice.hidden = false;
  notice.className = "";
  tone(0, 0);
}

// A black screen would look like a crash, so the picture stays, under a word of explanation.
function showSleep() {
  notice.textContent = asleep ? say("asleep") : "";
  notice.hidden = !asleep;
  notice.classList.toggle("asleep", asleep === true);
}

function fail(error) {
  console.error(error);
  stop("failed", `${say("failed")} (${String(error.message).trim().split("\n").pop()})`);
}

function schedule(ms) {
  clearTimeout(timer);
  if (ms) timer = setTimeout(slice, ms < 0 ? REST_MS : ms);
  else if (!due) atOnce.port2.postMessage((due = true));
}

function slice() {
  due = false;
  if (stopped || hiddenAt) return;
  try {
    schedule(firmware.run());
  } catch (error) {
    fail(error);
  }
}

function ask(action) {
  if (stopped) return;
  if (!firmware) return void early.push(action);
  canvas.dataset.state = "busy";
  try {
    action();
    schedule(0);
  } catch (error) {
    fail(error);
  }
}

const post = new Post((record) => ask(() => firmware.open(new TextDecoder().decode(record), record.length, "")));
const records = new Records({
  follow: (link) => post.take(link),
  open: (...file) => ask(() => firmware.open(...file)),
  remove: (name) => ask(() => firmware.remove(name)),
  restore: (zip) => ask(() => (fs.writeFile(BACKUP, zip), firmware.restore())),
  backUp: () => firmware && (firmware.back_up(), fs.readFile(BACKUP)),
});

// What `firmware/drivers/browser.py` and `tools/web/session.py` call.
function makePage() {
  const storage = new Storage(fs, () => stop("elsewhere", say("elsewhere")));
  const page = {
    tone,
    unescape,
    now: () => performance.now() & 0x3fffffff, // unlike the time of day, it never steps back
    today: () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS),
    entropy: () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 2,
    backlight: (percent) => void (percent && light(percent)),
    show: (path, width, height) => show(fs.readFile(path), width, height),
    opened: (...answer) => records.opened(...answer),
    tell: (...news) => records.tell(...news),
    own: (things) => records.listOwn(JSON.parse(things)),
    categories,
    offer: (record) => void post.offer(record),
    send: () => void post.send(),
    doze(dozing) {
      asleep = dozing;
      showSleep();
    },
    store() {
      const files = storage.files();
      document.getElementById("warning").hidden = storage.store(files);
      records.list(files);
    },
    status(settled, screen, language) {
      if (language !== spoken) {
        speak((spoken = language));
        records.redraw();
      }
      if (settled) page.store();
      if (stopped) return;
      showSleep();
      Object.assign(canvas.dataset, { screen, state: settled ? "settled" : "busy" });
    },
  };
  addEventListener("pagehide", page.store);
  return page;
}

async function start() {
  const [python] = await Promise.all([startPython(), post.takeAddress()]);
  const { Session } = python.pyimport("picobento.tools.web.session");
  const language = (address.get("lang") ?? "").toLowerCase();
  fs = python.FS;
  const session = Session(makePage(), address.get("seed") ?? "", language);
  const { run, hold, touch, open, remove, back_up, restore, resume } = session;
  firmware = { run, hold, touch, open, remove, back_up, restore, resume };
  early.splice(0).forEach(ask);
  schedule(0);
  // It needs https or localhost, and a server that knows `.js`. Without it the game needs the network.
  // Once there is one, the browser looks for a new version at each start.
  const workers = navigator.serviceWorker;
  if (!workers?.controller) workers?.register("worker.js", { updateViaCache: "none" }).catch(() => {});
}

function input(ended, action) {
  if (stopped === "elsewhere" && ended) location.reload();
  allowSound();
  if (firmware) ask(action);
}

function putAway(bare) {
  handheld.classList.toggle("bare", bare);
  drawn.checked = !bare;
  keepBare(bare);
}

atOnce.port1.onmessage = slice;
listen(handheld, (held) => input(!held, () => firmware.hold(held)));
follow(document.getElementById("bezel"), canvas, (kind, x, y) => input(kind === "lift", () => firmware.touch(kind, x, y)));
putAway(isBare());
drawn.addEventListener("change", () => {
  putAway(!drawn.checked);
  scrollTo(0, 0);
});
document.getElementById("reload").addEventListener("click", () => location.reload());
// Nothing happens behind the player's back: no computer's move, no window for a call.
document.addEventListener("visibilitychange", () => {
  tone(0, 0);
  if (hiddenAt) firmware?.resume(Math.floor(performance.now() - hiddenAt));
  hiddenAt = document.hidden && firmware ? performance.now() : 0;
  if (firmware) schedule(0);
});
speak(address.get("lang") ?? navigator.language.slice(0, 2));
notice.textContent = say("starting");
start().catch(fail);
