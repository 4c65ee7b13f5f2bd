/** The part of a long list that is shown: from `before` up to `end`, with `after` items left. */
export interface Window {
  before: number;
  end: number;
  after: number;
}

/** At most `most` items, with the one `at` a third of the way in. */
export function windowAround(
  length: number,
  { at = 0, most }: { at?: number; most: number },
): Window {
  const before = Math.max(0, Math.min(at - Math.floor(most / 3), length - most));
  const end = Math.min(length, before + most);
  return { before, end, after: length - end };
}
