import type { WrittenContract } from "../signature/parse_contract.ts";

/** A signature of each shape that a call can have, with a case of it, for `doctor` to try. */
export const SHAPES: Record<string, [signature: WrittenContract, input: string]> = {
  "values": [
    { function: "mix(count: int, total: long, ratio: float, flag: bool, text: string): float" },
    '1, 2, 0.5, true, "a b"',
  ],
  "lists": [
    { function: "group(words: string[], grid: int[][]): list<list<string>>", anyOrder: "both" },
    '["a", ""], [[1], []]',
  ],
  "32 bits": [{ function: "flip(n: bits): bits" }, "4294967295"],
  "in place": [{ function: "turn(grid: char[][])", changes: "grid" }, '[["a"]]'],
  "linked lists": [{ function: "merge(lists: linked[]): linked" }, "[[1, 2], []]"],
  "cycle": [{ function: "loops(head: linked): bool", cycle: "pos" }, "[1, 2], 0"],
  "tree node": [{ function: "above(root: tree, child: node): node" }, "[1, 2], 2"],
  "graph copy": [{ function: "twin(node: graph): graph", copy: true }, "[[2], [1]]"],
  "list copy": [{ function: "twin(head: random): random", copy: true }, "[[7, 0]]"],
  "round trip": [
    { class: "Codec", roundTrip: ["pack(root: tree): string", "unpack(data: string): tree"] },
    "[1, 2]",
  ],
  "design": [
    { class: "Shelf(size: int)", methods: ["put(word: string)", "take(): string"] },
    '["Shelf", "put", "take"], [[2], ["a"], []]',
  ],
};
