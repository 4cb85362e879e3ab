// Decodes a file as `tools/replay/inputs.py` does, which explains the choices.

const JAPANESE = /[\x81-\x83]|(?<![A-Za-z])[\x88-\x9f][\x40-\xfc](?![A-Za-z])|[\xa6-\xdf]{3}/;
const MARKED = { 0xfffe: "UTF-16LE", 0xfeff: "UTF-16BE", 0xefbb: "UTF-8" };

function attempt(encoding, bytes) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

// The text and "", or the text up to a fault and the name of the encoding that it breaks.
export function decode(bytes) {
  const marked = MARKED[(bytes[0] << 8) | bytes[1]];
  if (marked) {
    const text = attempt(marked, bytes);
    if (text !== null) return [text, ""];
    return [new TextDecoder(marked).decode(bytes).split("\ufffd")[0], marked.replace(/[LB]E/, "")];
  }
  const raw = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const likely = [raw.includes("\x1b$B") && "iso-2022-jp", "utf-8", JAPANESE.test(raw) && "shift_jis"];
  const texts = likely.filter(Boolean).map((encoding) => attempt(encoding, bytes));
  return [texts.find((text) => text !== null) ?? new TextDecoder("windows-1252").decode(bytes), ""];
}
