import { ignoringErrors } from "../support/errors.ts";
import { encode } from "../support/text.ts";

const NAMED: Record<string, [label: string, name: string]> = {
  "\0": ["NUL", "a NUL byte"],
  "\r": ["CR", "a carriage return"],
  "\x1b": ["ESC", "a colour or other terminal code"],
  "\u00a0": ["NBSP", "a no-break space"],
  "\u200b": ["U+200B", "a zero-width space"],
  "\ufeff": ["BOM", "a byte order mark"],
};

// Controls, format characters, and every space but the plain one. Tab and line feed pass.
const INVISIBLE = /[^\P{Cc}\t\n]|[\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|[^\P{Zs} ]/gu;

/** `text` with whatever would hide, or steer a terminal, spelled out, as in `⟨NBSP⟩`. */
export function harmless(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  return text.replace(INVISIBLE, (found) => `⟨${NAMED[found]?.[0] ?? codePoint(found)}⟩`);
}

/** Like `harmless`, for a cell of a table. */
export function oneLine(text: string): string {
  return harmless(text).replace(/\s/g, " ");
}

/** Like `harmless`, and bytes that are not UTF-8 are spelled out too, as in `⟨0xFF⟩`. */
export function visible(bytes: Uint8Array): string {
  return harmless(strictly(bytes) ?? withBadBytesSpelled(bytes));
}

/** The name of the first thing in `bytes` that cannot be seen, if there is one. */
export function nameInvisible(bytes: Uint8Array): string | undefined {
  const text = strictly(bytes);
  if (text === undefined) return "bytes that are not UTF-8";
  const found = text.match(INVISIBLE)?.[0];
  return found && (NAMED[found]?.[1] ?? `the invisible character ${codePoint(found)}`);
}

/** Moves `at` back to the start of the UTF-8 character that it is in. */
export function characterStart(bytes: Uint8Array, at: number): number {
  let start = at;
  while (start > 0 && at - start < 3 && (bytes[start] & 0xc0) === 0x80) start--;
  return start;
}

export function codePoint(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

function strictly(bytes: Uint8Array): string | undefined {
  const strict = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  return ignoringErrors(() => strict.decode(bytes));
}

function withBadBytesSpelled(bytes: Uint8Array): string {
  const lenient = new TextDecoder("utf-8", { ignoreBOM: true });
  let text = "";
  for (let at = 0; at < bytes.length;) {
    const [character] = lenient.decode(bytes.subarray(at, at + 4));
    const isBad = character === "\ufffd" && strictly(bytes.subarray(at, at + 3)) !== character;
    text += isBad ? `⟨0x${bytes[at].toString(16).toUpperCase()}⟩` : character;
    at += isBad ? 1 : encode(character).length;
  }
  return text;
}
