/// <reference lib="dom" />
// The explorer: a shot bouncing in the real room, beside its straight line through the mirrors.
import type { PlayArgs } from "@judge";
import { watchControls } from "./explorer/controls.ts";
import { Explorer, part } from "./explorer/explorer.ts";
import { MARKUP, STYLE } from "./explorer/markup.ts";
import { inputOf } from "./explorer/survey.ts";
import { readRoom } from "./room.ts";

/** Roomy enough to drag in, and with shots of every kind. */
const FIRST_ROOM = "8 6 2 2 4 4 24";

export async function play({ root, cases, load, signal }: PlayArgs<HTMLElement>): Promise<void> {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  document.adoptedStyleSheets.push(sheet);
  signal.addEventListener("abort", () => {
    const sheets = document.adoptedStyleSheets;
    sheets.splice(sheets.indexOf(sheet), 1);
  });
  root.innerHTML = MARKUP;
  const explorer = new Explorer(readRoom(FIRST_ROOM, "hard"), signal);
  watchControls(explorer);

  const complain = (error: unknown): void => {
    const cause = error instanceof Error ? error.message : error;
    if (!signal.aborted) part("problem").textContent = `That cannot be shown: ${cause}.`;
  };
  const chooser = part<HTMLSelectElement>("case");
  const openCase = async (name: string): Promise<void> => {
    chooser.value = name;
    const { input } = await load(name);
    if (signal.aborted || chooser.value !== name) return;
    explorer.open(readRoom(input, "hard"));
    chooser.value = name;
  };
  chooser.append(...cases.map(({ name }) => new Option(name)));
  chooser.onchange = () => chooser.value && openCase(chooser.value).catch(complain);
  const typed = part<HTMLInputElement>("input");
  const openInput = (input: string): void => {
    try {
      explorer.open(readRoom(input.replace(/[[\](),]/g, " "), "hard"));
    } catch (error) {
      complain(error);
      part("problem").append(" An input is seven integers: W H YX YY GX GY D.");
    }
  };
  typed.onchange = () => openInput(typed.value);

  // The address follows the room, once a gesture ends: browsers limit how often it may change.
  const remember = (): void => {
    const [key, value] = chooser.value
      ? ["case", chooser.value]
      : ["input", inputOf(explorer.room)];
    history.replaceState(history.state, "", `?${new URLSearchParams({ [key]: value })}`);
  };
  for (const ending of ["pointerup", "keyup", "change"]) {
    root.addEventListener(ending, remember, { signal });
  }
  const asked = Object.fromEntries(new URLSearchParams(location.search));
  if (cases.some(({ name }) => name === asked.case)) await openCase(asked.case).catch(complain);
  else if (asked.input) openInput(asked.input);
}
