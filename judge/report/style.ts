/** The one place that knows where colours come from. */
import { styleText } from "node:util";

export type Colour = "bold" | "dim" | "italic" | "underline" | "red" | "green" | "yellow" | "cyan";
export type Paint = (colour: Colour | Colour[], text: string) => string;

export const CLEAR_LINE = "\r\x1b[2K";

/** Whether `stream` is a terminal that can take colours and cursor moves. */
export function isScreen(stream: { isTerminal(): boolean }): boolean {
  return stream.isTerminal() && Deno.env.get("TERM") !== "dumb";
}

export function paintFor(stream: { isTerminal(): boolean }): Paint {
  if (!isScreen(stream) || Deno.env.get("NO_COLOR")) return (_, text) => text;
  return (colour, text) => text && styleText(colour, text, { validateStream: false });
}
