/** Changes an input's text and leaves the rest of its layout alone. */
import { type Dimension, type Span, textAt } from "./outline.ts";

export type Edit = Span & { text: string };

export function countOf({ lists }: Dimension): number {
  return lists[0]?.length ?? 0;
}

export function without(
  text: string,
  { dimension, isDropped, others = [] }: {
    dimension: Dimension;
    isDropped: (index: number) => boolean;
    others?: Edit[];
  },
): string {
  const edits = dimension.lists.flatMap((items) => {
    const firstKept = items.findIndex((_, at) => !isDropped(at));
    // An item takes the blanks before it along, but one at the front takes those after it.
    return items.flatMap((item, at): Edit[] => {
      if (!isDropped(at)) return [];
      return firstKept >= 0 && at > firstKept
        ? [{ start: items[at - 1].end, end: item.end, text: "" }]
        : [{ start: item.start, end: items[at + 1]?.start ?? item.end, text: "" }];
    });
  });
  const lost = dimension.lists[0].filter((_, at) => isDropped(at)).length;
  return edited(text, edits.concat(others, recount(text, { counter: dimension.counter, lost })));
}

export function recount(text: string, { counter, lost }: { counter?: Span; lost: number }): Edit[] {
  return counter ? [{ ...counter, text: String(Number(textAt(text, counter)) - lost) }] : [];
}

/** An edit inside a larger one, such as a square of a dropped row, is covered by it. */
export function edited(text: string, edits: Edit[]): string {
  let result = "";
  let at = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start < at) continue;
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return (result + text.slice(at)).trimEnd() + "\n";
}
