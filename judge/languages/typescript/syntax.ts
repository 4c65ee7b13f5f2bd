import { QUOTED, SLASH_COMMENT, type Syntax } from "../common/code_only.ts";

const REGEX_LITERAL = String
  .raw`/(?<=(?:^|[(,=:[!&|?{;>]|\breturn)\s{0,40}/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/`;
/** A template's text, from its start or the end of a `${…}`, to its end or the next `${`. */
const TEMPLATE_TEXT = /[`}](?:[^`\\$]|\\[^]|\$(?!\{))*(`|\$\{|$)/y;

export const SYNTAX: Syntax = function* (source) {
  const pattern = new RegExp(`^#!.*|${SLASH_COMMENT}|${QUOTED}|${REGEX_LITERAL}|[\`{}]`, "g");
  /** For each open brace, whether it is a template's. */
  const braces: boolean[] = [];
  for (let match; (match = pattern.exec(source));) {
    let [found] = match;
    if (found === "{") braces.push(false);
    if (found === "{" || (found === "}" && !braces.pop())) continue;
    if (found === "`" || found === "}") {
      TEMPLATE_TEXT.lastIndex = match.index;
      const text = TEMPLATE_TEXT.exec(source);
      if (text?.[1] === "${") braces.push(true);
      found = text?.[0] ?? found;
    }
    pattern.lastIndex = match.index + found.length;
    yield { index: match.index, 0: found };
  }
};
