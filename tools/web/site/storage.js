// Keeps the firmware's /saves in the browser's local storage, one entry a file.

import { writeFile } from "./python.js";

const FOLDER = "/saves";
// The 1 is this layout's version. Each copy of the site on a host has saves of its own.
const SITE = new URL(".", import.meta.url).pathname;
const PREFIX = `picobento:1:${SITE}:`;
const BARE = `picobento-page:1:${SITE}:bare`; // the page's own choice, and no file

// What the browser holds now. If it forbids storage, `store` reports that as soon as it matters.
function held() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
  } catch {
    return new Map();
  }
}

// Whether the drawn buttons are put away. Without storage, that lasts as long as the page.
export function isBare() {
  try {
    return BARE in localStorage;
  } catch {
    return false;
  }
}

export function keepBare(bare) {
  try {
    if (bare) localStorage.setItem(BARE, "1");
    else localStorage.removeItem(BARE);
  } catch {}
}

export class Storage {
  #fs;
  #stored;
  #onBehind;
  #behind = false;
  #asked = false;

  // `onBehind` is called once another tab has saved. From then on, this one stores nothing.
  constructor(fs, onBehind) {
    this.#fs = fs;
    fs.mkdirTree(FOLDER);
    this.#stored = held();
    this.#onBehind = onBehind;
    addEventListener("storage", (event) => event.key?.startsWith(PREFIX) && this.#check());
    for (const [name, text] of this.#stored) writeFile(fs, `${FOLDER}/${name}`, text);
  }

  // Each file's text by its name.
  files(folder = "", found = new Map()) {
    for (const entry of this.#fs.readdir(`${FOLDER}/${folder}`).sort()) {
      if (entry.startsWith(".")) continue;
      const path = `${FOLDER}/${folder}${entry}`;
      if (this.#fs.isDir(this.#fs.stat(path).mode)) this.files(`${folder}${entry}/`, found);
      else found.set(folder + entry, this.#fs.readFile(path, { encoding: "utf8" }));
    }
    return found;
  }

  // False if the browser refuses. New names go first and removals last, so no game is lost.
  store(files) {
    this.#check(); // a tab that was frozen, or on its way back from the history, has had no event
    if (this.#behind) return true;
    if (files.size && !this.#asked) {
      this.#asked = true;
      navigator.storage?.persist?.().catch(() => {}); // or a browser that is short of room may clear it
    }
    const isKnown = ([name]) => this.#stored.has(name);
    try {
      for (const [name, text] of [...files].sort((one, other) => isKnown(one) - isKnown(other))) {
        if (this.#stored.get(name) === text) continue;
        localStorage.setItem(PREFIX + name, text);
        this.#stored.set(name, text);
      }
      for (const name of this.#stored.keys()) {
        if (files.has(name)) continue;
        localStorage.removeItem(PREFIX + name);
        this.#stored.delete(name);
      }
      return true;
    } catch {
      return false;
    }
  }

  #check() {
    const now = held();
    this.#behind ||= [...now].some(([name, text]) => this.#stored.get(name) !== text);
    if (this.#behind) this.#onBehind();
    else this.#stored = now; // what the browser has cleared away is stored again
  }
}
