// Tries every set of places to cut. Exponential time.
export function wordBreak(s: string, wordDict: string[]): boolean {
  for (let cuts = 0; cuts < 2 ** (s.length - 1); cuts++) {
    const spaced = [...s].map((letter, i) => cuts & (1 << i) ? `${letter} ` : letter).join("");
    if (spaced.split(" ").every((piece) => wordDict.includes(piece))) return true;
  }
  return false;
}
