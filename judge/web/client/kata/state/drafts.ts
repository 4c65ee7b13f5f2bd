/** Text that is not on disk yet. It outlives the tab, and a server that has stopped. */
import type { AttemptText } from "../../../protocol.ts";

export interface Draft {
  text: string;
  base: AttemptText;
}

/** Each tab has its own key, so that none overwrites another's draft. */
const TAB = crypto.randomUUID();

/** Stores this tab's draft, or removes it once it agrees with its base. */
export function storeDraft(draft: Draft): void {
  const key = `judge:draft:${draft.base.path}\n${TAB}`;
  try {
    if (draft.text === draft.base.text) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // The storage is full. The warning on leaving the page still stands.
  }
}

/** The drafts of a file that any tab has left. The first release's keys name no tab. */
export function draftsOf(path: string): (Draft & { forget(): void })[] {
  const keys = Object.keys(localStorage)
    .filter((key) => key.split("\n")[0] === `judge:draft:${path}`);
  return keys.flatMap((key) => {
    try {
      const { text, base }: Draft = JSON.parse(localStorage.getItem(key)!);
      const isWhole = typeof text === "string" && typeof base.text === "string";
      return isWhole ? [{ text, base, forget: () => localStorage.removeItem(key) }] : [];
    } catch {
      return [];
    }
  });
}
