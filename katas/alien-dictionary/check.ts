import type { CheckArgs, CheckResult } from "@judge";

export function check(
  { values, answer, result }: CheckArgs<{ words: string[] }, string>,
): CheckResult {
  const { words } = values!;
  const alphabet = result!;
  if (alphabet === "") return answer === "" || "some alphabet fits, but the result is empty";
  if (answer === "") return "no alphabet fits, so the result should be empty";
  const letters = new Set(words.join(""));
  const missing = [...letters].find((letter) => !alphabet.includes(letter));
  if (missing) return `the letter ${missing} is missing`;
  if (alphabet.length !== letters.size) return "a letter is repeated, or is not in the words";
  const inOurLetters = words.map((word) =>
    word.replace(/./g, (letter) => String.fromCharCode(97 + alphabet.indexOf(letter)))
  );
  const late = inOurLetters.findIndex((word, at) => at > 0 && word < inOurLetters[at - 1]);
  return late < 0 || `that alphabet puts "${words[late]}" before "${words[late - 1]}"`;
}
