import { advice as cpp } from "../cpp/advice.ts";
import type { Advice } from "../language.ts";

export const advice: Advice = {
  ...cpp,
  onSource: [[
    /^[ \t]*(using namespace|#include\s*<(\w+|bits\/stdc\+\+\.h)>)/m,
    "This is C++, and the file's name makes it C. End the name in .cpp.",
  ]],
};
