import type { Signal } from "@preact/signals";
import { remembered } from "./remembered.ts";

/** It lasts as long as the tab. A new one opens the newest attempt, wherever that was written. */
export function chosenLanguage(kata: string): Signal<string> {
  return remembered(`language:${kata}`, {
    storage: sessionStorage,
    usual: "",
    isFit: (stored) => typeof stored === "string",
  });
}
