import { WHOLE_PROGRAM } from "../common/whole_program.ts";
import type { Advice } from "../language.ts";

export const advice: Advice = {
  onBuild: [
    [/function main is undeclared/, WHOLE_PROGRAM],
    [/requires exactly one main package/, "A Go attempt is a whole program: write package main."],
  ],
  reading: /\b(Stdin|Scan(f|ln)?)\b/,
};
