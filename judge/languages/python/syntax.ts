import type { Syntax } from "../common/code_only.ts";

const NOT_CODE = /#.*|("""|''')(?:[^\\]|\\[^])*?\1|"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'/g;
const FORMAT_FIELD = /\{\{|\{((?:[^{}]|\{[^{}]*\})*)\}/g;

export const SYNTAX: Syntax = function* (source) {
  for (const { index, 0: found } of source.matchAll(NOT_CODE)) {
    const isFormatted = found[0] !== "#" &&
      /\b(r?f|fr)$/i.test(source.slice(Math.max(0, index - 3), index));
    let from = 0;
    // The fields of an f-string are code.
    for (const { index: brace, 1: field } of isFormatted ? found.matchAll(FORMAT_FIELD) : []) {
      if (!field) continue;
      yield { index: index + from, 0: found.slice(from, brace + 1) };
      for (const inner of SYNTAX(field)) {
        yield { index: index + brace + 1 + inner.index, 0: inner[0] };
      }
      from = brace + 1 + field.length;
    }
    yield { index: index + from, 0: found.slice(from) };
  }
};
