// Tries every order of the letters. O(k! · c) time for k letters.
function orders(letters: string[]): string[] {
  if (letters.length === 0) return [""];
  return letters.flatMap((first, at) =>
    orders(letters.toSpliced(at, 1)).map((rest) => first + rest)
  );
}

export function alienOrder(words: string[]): string {
  return orders([...new Set(words.join(""))]).find((alphabet) => {
    const keys = words.map((word) => [...word].map((letter) => alphabet.indexOf(letter)).join(""));
    return keys.join() === keys.toSorted().join();
  }) ?? "";
}
