// Turns a record into a link and back. `api/formats/letter.py` has the format.

import { say } from "./texts.js";

const VERSION = 1;
const LONGEST_LINK = 8000, LARGEST_RECORD = 1 << 16;
// A mail may have wrapped and quoted it; a chat may have cut off its `.end`.
const LINK = /(?:#|%23)post(\d{1,9})\.([\w\s>-]*(?=\.end\b)|[\w-]*)/;

const element = (id) => document.getElementById(id);
const through = async (bytes, stream) => new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());

async function linkOf(record) {
  const packed = btoa(String.fromCharCode(...(await through(record, new CompressionStream("deflate")))));
  const safe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#post${VERSION}.${safe}.end`;
}

// Throws the key of the text that says why not.
async function recordIn([, version, wrapped]) {
  const safe = wrapped.replace(/[\s>]/g, "");
  if (Number(version) !== VERSION) throw "linkNewer";
  try {
    if (safe.length > LONGEST_LINK) throw new RangeError();
    const packed = Uint8Array.from(atob(safe.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
    const record = await through(packed, new DecompressionStream("deflate"));
    if (record.length > LARGEST_RECORD) throw new RangeError();
    return record;
  } catch {
    throw "linkDamaged";
  }
}

export const isLink = (text) => LINK.test(text);

export class Post {
  #open;
  #link = Promise.resolve("");

  // `open(bytes)` hands a record to the firmware.
  constructor(open) {
    this.#open = open;
    element("share").addEventListener("click", () => this.send());
    addEventListener("hashchange", () => this.takeAddress());
  }

  async takeAddress() {
    const { hash, pathname, search } = location;
    if (!isLink(hash)) return;
    history.replaceState(null, "", pathname + search); // or a reload would bring it again
    await this.take(hash);
  }

  // Any text with a link in it.
  async take(text) {
    try {
      this.#tell("");
      this.#open(await recordIn(LINK.exec(text)));
    } catch (why) {
      this.#tell(why);
    }
  }

  // Has this record's link ready; "" takes it away.
  async offer(record) {
    const link = (this.#link = record ? linkOf(record) : Promise.resolve(""));
    element("link").value = await link;
    if (link === this.#link) element("post").hidden = !record;
    if (!record) this.#tell("");
  }

  async send() {
    const url = await this.#link;
    try {
      await (navigator.share ? navigator.share({ url }) : navigator.clipboard.writeText(url));
      this.#tell(navigator.share ? "" : "linkCopied");
    } catch (error) {
      if (error.name === "AbortError") return;
      this.#tell("linkByHand");
      element("link").select();
    }
  }

  #tell(key) {
    Object.assign(element("posted"), { textContent: key && say(key), hidden: !key });
    if (key) element("posted").scrollIntoView({ block: "nearest" });
  }
}
