import { harmless } from "../check/visible.ts";
import { remark } from "./output.ts";
import { paintFor } from "./style.ts";

/** Says something in passing, on standard error. */
export function note(text: string): void {
  remark(paintFor(Deno.stderr)("dim", `note: ${harmless(text)}`));
}
