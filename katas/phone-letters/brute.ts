// Lists all 26ⁿ strings, and keeps those that dial the digits.
export function letterCombinations(digits: string): string[] {
  const alphabet = [..."abcdefghijklmnopqrstuvwxyz"];
  const keyOf = (letter: string): string => "22233344455566677778889999"[alphabet.indexOf(letter)];
  let words = [""];
  for (const _ of digits) words = words.flatMap((word) => alphabet.map((letter) => word + letter));
  return words.filter((word) => [...word].map(keyOf).join("") === digits);
}
