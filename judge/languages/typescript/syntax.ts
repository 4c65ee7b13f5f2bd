import tokensOf from "js-tokens";
import type { Syntax } from "../common/code_only.ts";

const NOT_CODE = /Comment$|^String|Template|^Regular/;

export const SYNTAX: Syntax = function* (source) {
  let index = 0;
  for (const { type, value } of tokensOf(source)) {
    if (NOT_CODE.test(type)) yield { index, 0: value };
    index += value.length;
  }
};
