import { WHOLE_PROGRAM } from "../common/whole_program.ts";
import type { Advice } from "../language.ts";

export const advice: Advice = {
  onBuild: [[/`main` function not found/, WHOLE_PROGRAM]],
  overflow: /overflowed its stack/,
  reading: /\bstdin\b/,
};
