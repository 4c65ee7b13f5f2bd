import tokensOf from "js-tokens";
import type { Syntax } from "../common/code_only.ts";

const NOT_CODE = /Comment$|^String|Template|^Regular/;

/** The code just before a string that names a module. */
export const IMPORTING = /\b(from|import|import\s*\(|require\s*\()\s*$/;

export const SYNTAX: Syntax = function* (source) {
  let index = 0;
  for (const { type, value } of tokensOf(source)) {
    if (NOT_CODE.test(type)) yield { index, 0: value };
    index += value.length;
  }
};
