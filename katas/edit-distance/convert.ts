/**
 * `minDistance` may get an empty word, which the kata's text cannot hold. Both words of such a case
 * are stored behind a `-`, since a common prefix does not change the distance.
 */
import type { ConvertArgs } from "@judge";

type Words = string[];

export function toCall({ args: words }: ConvertArgs<Words>): Words {
  return words.includes("-") ? words.map((word) => word.slice(1)) : words;
}

export function fromCall({ args: words }: ConvertArgs<Words>): Words {
  return words.includes("") ? words.map((word) => `-${word}`) : words;
}

export function toResult({ result }: ConvertArgs<Words, number>): number {
  return result;
}

export const fromResult = toResult;
