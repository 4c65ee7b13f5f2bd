import { bareName } from "../kata/aliases.ts";

// No parser: a wrong guess costs at most a list of candidates. Repeats are bounded, for the sake of time.
const DEFINITIONS = [
  // `def two_sum`, `class LRUCache`
  /\b(?:def|fn|func|fun|function|sub|class|struct|type)[ \t]+(\w+)/g,
  // `twoSum = function`, `twoSum = (nums, target) =>`
  /\b(\w+)[ \t]{0,9}=\s{0,9}(?:function\b|(?:\([^()]{0,300}\)[^=\n]{0,80}|\w{1,40}[ \t]?)=>)/g,
  // `int[] twoSum(int[] nums, int target) {`
  /(?<![\w.])(\w+)[ \t]?\([^(){};]{0,300}\)\s{0,40}(?:(?:const|throws|:)[^{};=]{0,80})?(?:\{|=>)/g,
];

/** The functions and classes that a source seems to define, in any language, as bare names. */
export function definedNames(source: string): Set<string> {
  const names = DEFINITIONS.flatMap((pattern) => [...source.matchAll(pattern)]);
  return new Set(names.map(([, name]) => bareName(name)));
}
