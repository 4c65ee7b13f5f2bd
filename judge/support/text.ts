export const CR = 13;
export const LF = 10;

export function encode(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

export function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** The encoding that a UTF-16 byte order mark announces, as PowerShell's `>` writes one. */
export function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
}

export function bomLength(bytes: Uint8Array): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

/** Text however it was saved, as UTF-8 with LF and no byte order mark. Bad bytes stay as they are. */
export function normalise(saved: Uint8Array): Uint8Array {
  const utf16 = utf16Of(saved);
  const bytes = utf16
    ? encode(new TextDecoder(utf16).decode(saved))
    : saved.subarray(bomLength(saved));
  if (!bytes.includes(CR)) return bytes;
  // Lines that end in CR alone, as classic Mac OS saved them.
  if (!bytes.includes(LF)) return bytes.map((byte) => byte === CR ? LF : byte);
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== CR || bytes[at + 1] !== LF) kept[length++] = bytes[at];
  }
  return kept.subarray(0, length);
}

/** `1,234,567`. `toLocaleString` would do, but loading its tables is felt at start-up. */
export function withCommas(value: number): string {
  return String(value).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** `3 cases`, `1 case`. */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** At most `most` characters, and then `…` if there were more. */
export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** Its words, with one space between each two. */
export function singleSpaced(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/** Text that sorts as people count: 2 before 10. */
export function naturalKey(name: string): string {
  return `${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(24, "0"))}\0${name}`;
}

export function naturalOrder(a: string, b: string): number {
  return textOrder(naturalKey(a), naturalKey(b));
}

export function textOrder(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
