// Tries each of the 26 codes at the front, and reads the rest likewise. Exponential time.
const CODES = Array.from({ length: 26 }, (_, letter) => String(letter + 1));

export function numDecodings(s: string): number {
  if (s === "") return 1;
  return CODES.filter((code) => s.startsWith(code))
    .reduce((ways, code) => ways + numDecodings(s.slice(code.length)), 0);
}
