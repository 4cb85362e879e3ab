// Lists what is stored, for download, and takes in a file, a drop or the text box.

import { decode } from "./decoding.js";
import { isLink } from "./post.js";
import { say } from "./texts.js";

const SIZE_LIMIT = 4 << 20; // the most that the firmware's readers take
const ZIP = "80,75"; // "PK"
const LONGEST_CAUSE = 200, LONGEST_QUOTE = 60;
// The names of `firmware/store/shelf.py`.
const RECORD = /^(?:(finished|replaced)\/0*(\d+)-)?(bento|cubes)(?:(?:-(damaged|edited|replaced))?-(\d+))?\.txt$/;

const element = (id) => document.getElementById(id);
const brief = (text, most) => (text.length > most ? `${text.slice(0, most / 2)}...${text.slice(-most / 2)}` : text);

function offer(link, content, type) {
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([content], { type }));
}

const add = (row, tag, properties) => row.appendChild(Object.assign(document.createElement(tag), properties));

export class Records {
  #firmware;
  #news = [];
  #own = [];
  #source = "";
  #refusal = null;
  #files = new Map();

  constructor(firmware) {
    this.#firmware = firmware;
    element("backup").addEventListener("click", (event) => {
      const zip = firmware.backUp();
      if (zip) offer(event.currentTarget, zip, "application/zip");
      else event.preventDefault();
    });
    element("file").addEventListener("change", async ({ target }) => {
      target.blur(); // or Enter, the A button, would open the chooser again
      if (target.files[0]) await this.#openFile(target.files[0]);
      target.value = ""; // or choosing the same file again would be no change
    });
    element("file").addEventListener("cancel", ({ target }) => target.blur());
    element("open").addEventListener("click", () => this.#openText("", element("typed").value));
    addEventListener("dragover", (event) => {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (!event.dataTransfer.files[0]) return;
      event.preventDefault();
      this.#openFile(event.dataTransfer.files[0]);
    });
    // After a click, Enter is the A button again.
    addEventListener("click", (event) => event.detail && event.target.closest("a, summary, button, input")?.blur());
  }

  // The reader's answer: "", or its cause in English, and what other languages tell it from.
  opened(cause, kind, line, quote) {
    this.#refusal = cause ? { source: this.#source, cause, kind, line, quote } : null;
    this.tell("");
    if (!cause) document.activeElement?.blur();
    element(cause ? "refusal" : "handheld").scrollIntoView({ block: "nearest" });
  }

  // What came of a file that was taken in: a text's key or "", its value, and remarks in English.
  tell(...news) {
    this.#news = news;
    this.#showOutcome();
  }

  // Each is a game, or "language" and its name.
  listOwn(things) {
    this.#own = things;
    this.redraw();
  }

  #showOutcome() {
    const [key, value, remarks = ""] = this.#news;
    const [refusal, cause] = this.#refusal ? this.#wordRefusal() : ["", ""];
    element("news").textContent = key ? say(key).replace("{0}", value) : "";
    Object.assign(element("refusal"), { textContent: refusal, hidden: !refusal });
    element("english").textContent = cause || remarks;
    element("details").hidden = !(cause || remarks);
  }

  // In the page's language; and the reader's own words, if they differ.
  #wordRefusal() {
    const { source, cause, kind, line, quote } = this.#refusal;
    const values = { line, quote: brief(quote, LONGEST_QUOTE) }, english = brief(cause, LONGEST_CAUSE);
    const own = say(kind)?.replace(/{(\w+)}/g, (_, name) => values[name]);
    return [(source && `${source}: `) + (own ?? english), own ? english : ""];
  }

  list(files) {
    const names = [...files.keys()].filter((name) => RECORD.test(name) || name.startsWith("crash"));
    const same = names.join() === [...this.#files.keys()].join();
    this.#files = new Map(names.map((name) => [name, files.get(name)]));
    if (!same) this.redraw();
  }

  redraw() {
    const names = [...this.#files.keys()];
    const older = names.filter((name) => name.includes("/")).reverse();
    const rows = [...names.filter((name) => !name.includes("/")), ...older];
    element("records").replaceChildren(...rows.map((name) => this.#row(name)));
    element("own").replaceChildren(...this.#own.map((thing) => this.#ownRow(...thing)));
    this.#showOutcome();
  }

  #row(name) {
    const [, folder, number, game, why, copy] = RECORD.exec(name) ?? [];
    const kind = `${say(folder ?? why ?? "current")} ${number ?? copy ?? ""}`;
    const row = document.createElement("li");
    row.dataset.file = name;
    add(row, "span", { textContent: game ? `${say(game)}: ${kind}` : say("crash") });
    if (folder || (copy && why !== "damaged")) {
      const onclick = () => this.#openText(name, this.#files.get(name));
      add(row, "button", { className: "action", textContent: say("open"), onclick });
    }
    const download = `picobento-${name.split("/").pop()}`;
    const link = add(row, "a", { className: "action", textContent: say("download"), href: "#", download });
    link.onclick = () => offer(link, this.#files.get(name), "text/plain");
    return row;
  }

  #ownRow(thing, name) {
    const row = document.createElement("li");
    row.dataset.own = thing;
    add(row, "span", { textContent: name ? `${say("ownLanguage")}: ${name}` : `${say(thing)}: ${say("ownSet")}` });
    add(row, "button", { className: "action", textContent: say("remove"), onclick: () => this.#firmware.remove(thing) });
    return row;
  }

  #openText(source, text) {
    if (!source && isLink(text)) return void this.#firmware.follow(text);
    this.#open(source, new TextEncoder().encode(text));
  }

  async #openFile(file) {
    try {
      this.#open(file.name, new Uint8Array(await file.slice(0, SIZE_LIMIT + 1).arrayBuffer()));
    } catch (error) {
      this.#source = file.name;
      this.opened(error.message, "unopened", 0, "");
    }
  }

  #open(source, bytes) {
    this.#source = source;
    if (bytes.slice(0, 2).join() === ZIP && bytes[2] < 8) this.#firmware.restore(bytes);
    else this.#firmware.open(decode(bytes), bytes.length, source.replace(/\.[^.]*$/, ""));
  }
}
