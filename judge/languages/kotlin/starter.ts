import type { Starter } from "../language.ts";

export const starter: Starter = {
  comment: "//",
  plain: `fun main() {
    val input = System.\`in\`.bufferedReader()
    // Read with input.readLine(), and print the answer with println.
}`,
};
