/// <reference lib="dom" />
import { Rejection } from "@judge";

const MAX_BYTES = 64 * 2 ** 20;

export function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file's text. PowerShell saves a program's output as UTF-16, so that is read too. */
export async function textOf(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new Rejection("the answer is larger than 64 MiB", 1);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = bytes[0] << 8 | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
