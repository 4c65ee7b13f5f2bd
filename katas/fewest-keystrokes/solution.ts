// The suffix links of the reversed text's automaton form the text's suffix tree. A suffix must be
// typed one letter past where it leaves the paths of the earlier ones. O(n) time and space.
const LETTERS = 26;
const ROOT = 1;

export function keystrokes(text: string): number[] {
  const { link, length, suffixes } = suffixTree(text);
  const isOnEarlierPath = new Uint8Array(link.length);
  isOnEarlierPath[ROOT] = 1;
  return suffixes.map((suffix) => {
    let state = suffix;
    for (; !isOnEarlierPath[state]; state = link[state]) isOnEarlierPath[state] = 1;
    return state === suffix ? -1 : length[state] + 1;
  });
}

/** Each state's parent and depth, and the state of each suffix. State 0 stands for none. */
function suffixTree(text: string): { link: Int32Array; length: Int32Array; suffixes: number[] } {
  const link = new Int32Array(2 * text.length + 1);
  const length = new Int32Array(link.length);
  const next = new Int32Array(link.length * LETTERS);
  const suffixes: number[] = [];
  let newest = ROOT;
  for (const character of [...text].reverse()) {
    const letter = character.charCodeAt(0) - "a".charCodeAt(0);
    const edge = (state: number): number => state * LETTERS + letter;
    let state = suffixes.at(-1) ?? ROOT;
    const whole = ++newest;
    length[whole] = suffixes.push(whole);
    for (; state && !next[edge(state)]; state = link[state]) next[edge(state)] = whole;
    const match = state ? next[edge(state)] : ROOT;
    link[whole] = match;
    if (!state || length[match] === length[state] + 1) continue;
    const clone = ++newest;
    next.copyWithin(clone * LETTERS, match * LETTERS, (match + 1) * LETTERS);
    length[clone] = length[state] + 1;
    link[clone] = link[match];
    link[match] = link[whole] = clone;
    for (; next[edge(state)] === match; state = link[state]) next[edge(state)] = clone;
  }
  return { link, length, suffixes: suffixes.reverse() };
}
