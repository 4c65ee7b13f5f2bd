import type { Starter } from "../language.ts";

export const starter: Starter = {
  comment: "#",
  plain: `line = gets
# Read on, and print the answer with puts.`,
};
