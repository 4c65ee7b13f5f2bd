// Each pair of neighbouring words orders one pair of letters. Kahn's algorithm then takes each
// letter once all those before it are taken. O(c) time for c characters, O(1) space for 26 letters.
export function alienOrder(words: string[]): string {
  const letters = [...new Set(words.flatMap((word) => [...word]))];
  const mustFollow = new Map(letters.map((letter) => [letter, new Set<string>()]));
  for (let at = 1; at < words.length; at++) {
    const [first, second] = [words[at - 1], words[at]];
    const place = [...first].findIndex((letter, index) => letter !== second[index]);
    if (place === second.length) return "";
    if (place !== -1) mustFollow.get(second[place])!.add(first[place]);
  }
  const alphabet = letters.filter((letter) => mustFollow.get(letter)!.size === 0);
  for (const taken of alphabet) {
    for (const [letter, earlier] of mustFollow) {
      if (earlier.delete(taken) && earlier.size === 0) alphabet.push(letter);
    }
  }
  return alphabet.length === letters.length ? alphabet.join("") : "";
}
