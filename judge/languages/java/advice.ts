import type { Advice } from "../language.ts";

export const advice: Advice = {
  overflow: /StackOverflowError/,
  reading: /\bSystem\.in\b/,
  habit: ({ verdict, stderr }) =>
    verdict === "WA" && /^Exception in thread /m.test(stderr)
      ? "A thread died of an uncaught exception, and the program went on without it."
      : undefined,
};
