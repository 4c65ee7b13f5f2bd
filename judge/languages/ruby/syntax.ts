import type { Syntax } from "../common/code_only.ts";

const END = String.raw`$(?![^])`;
const HOLE = String.raw`#\{(?:[^{}\n]|\{[^{}\n]*\})*\}`;
/** Where `/`, `%` and `?` begin a literal, and are no operators. */
const FIRST = String
  .raw`(?<=(?:^|[(,=~!&|?:;[{<+]|\b(?:when|if|unless|split|scan|match|g?sub|return|and|or|in|puts) )[ \t]{0,40}.)`;
const BRACKETED = String.raw`\((?:[^()]|\([^()]*\))*\)?|\[(?:[^[\]]|\[[^[\]]*\])*\]?|` +
  String.raw`\{(?:[^{}]|\{[^{}]*\})*\}?|<[^>]*>?|\|[^|]*\|?|![^!]*!?|/[^/]*/?`;
const NOT_CODE = new RegExp(
  [
    String.raw`#.*|^=begin\b[^]*?(?:^=end\b.*|${END})|^__END__$[^]*`,
    String.raw`"(?:[^"\\#]|\\[^]|${HOLE}|#)*"?|'(?:[^'\\]|\\[^])*'?`,
    // A here document takes the rest of its first line with it.
    String
      .raw`<<[~-]?(["']?)([A-Z_]+)\1(?=[.,)]|[ \t]*$)(?<![\w)\]]<<\w+)[^]*?(?:^[ \t]*\2$|${END})`,
    String.raw`%(?:[qQwWiIr]|${FIRST})(?:${BRACKETED})`,
    String.raw`/${FIRST}(?:[^/\\\n]|\\.)*/?`,
    String.raw`\?(?<=[\s(,[=]\?)["'#()[\]{}/](?![\w"'])|\$["'/]`,
  ].join("|"),
  "gm",
);

export const SYNTAX: Syntax = (source) => source.matchAll(NOT_CODE);
