import type { GenerateArgs, Random } from "@judge";

interface Ladder {
  beginWord: string;
  endWord: string;
  wordList: string[];
}

/** `size` is the number of words. In the worst shape all are nearer to the start than the end is. */
export function generate({ random, size, shape }: GenerateArgs): Ladder {
  if (shape === "worst") return branchingLadder(random, size);
  const share = shape === "dense" ? 0.75 : 0.35;
  const alphabet = size < 10 ? "az" : "amz";
  let length = 1;
  while (share * alphabet.length ** length < size + 1) length++;
  const [beginWord, endWord] = ["a".repeat(length), `${random.word(length - 1, "zzza")}z`];
  const words = new Set(shape === "dense" || random.chance(0.85) ? [endWord] : []);
  while (words.size < size) words.add(random.word(length, alphabet));
  return { beginWord, endWord, wordList: random.shuffle([...words]) };
}

/** Each word is a recent one with a letter changed. */
function branchingLadder(random: Random, size: number): Ladder {
  const words = [random.word(10)];
  const used = new Set(words);
  while (words.length <= size) {
    const letters = [...random.pick(words.slice(-20))];
    letters[random.int(0, 9)] = random.word(1);
    const word = letters.join("");
    if (!used.has(word)) words.push(word);
    used.add(word);
  }
  return { beginWord: words[0], endWord: words[size], wordList: random.shuffle(words.slice(1)) };
}
