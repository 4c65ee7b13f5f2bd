import type { Advice } from "../language.ts";

export const advice: Advice = {
  reading: /\bSTDIN\b|<>/i,
  habit: ({ text }) =>
    /^[ \t]*sub\s+say\b(?!\s*\{\s*print\W*@_)/m.test(text)
      ? "Perl's own say is switched on, and hides your sub say. Rename yours."
      : undefined,
};
