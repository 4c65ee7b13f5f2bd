import { equal } from "node:assert/strict";
import { searched } from "./search.ts";

Deno.test("a search knows difficulties, topics' titles, phrases and pasted names", () => {
  const katas = [
    {
      name: "a",
      title: "Sum",
      tags: ["two-pointers"],
      aliases: ["3Sum", "15"],
      difficulty: "easy",
      tracks: ["interview", "short"],
    },
    {
      name: "b",
      title: "Shard",
      tags: ["dfs"],
      topic: "dp-1d",
      tracks: ["interview"],
      difficulty: "medium",
    },
    { name: "c", title: "Order", tags: ["topological-order", "bfs"], aliases: ["Course Schedule"] },
    { name: "d", title: "Design a hash map", tags: ["linked-list"], difficulty: "hard" },
  ] as Parameters<typeof searched>[0];
  const topics = [{ id: "dp-1d", title: "1-D dynamic programming" }];
  const expected = {
    "easy": "a",
    "Medium DP": "b",
    "eas": "",
    "1-D dynamic programming": "b",
    "1d dp": "b",
    "depth-first search": "b",
    "breadth first": "c",
    "topological sort": "c",
    "2 pointers": "a",
    "3 sum": "a",
    "leetcode 15": "a",
    "LC15": "a",
    "#15": "a",
    "15. 3Sum": "a",
    "courseSchedule": "c",
    "hash map": "d",
    "ll": "d",
    "easy dfs": "",
    "Blind 75": "a",
    "neetcode 150": "ab",
    "neetcode dp": "b",
  };
  for (const [words, names] of Object.entries(expected)) {
    equal(searched(katas, words, { topics }).map(({ name }) => name).join(""), names, words);
  }
});
