/** Finds which variables index which lists. The languages that can be traced write that alike. */

/** A sum of variables and numbers, each with its sign: `["+i", "-1"]`. */
export type Index = string[];

export interface Subscript {
  line: number;
  /** Such as `nums` or `self.heap`. */
  list: string;
  /** One for a list, two for a grid. `null` stands for a number, or for anything intricate. */
  indices: (Index | null)[];
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const PATH = String.raw`${NAME}(?:\.#?${NAME})*`;
const START = String.raw`(?<![\p{L}\p{N}_$.#])`;
const BRACKETS = String.raw`!?(?:\?\.)?\[((?:[^\[\]]|\[[^\[\]]*\])*)\]`;
const pattern = (source: string): RegExp => new RegExp(source, "gu");

const INDEXING = pattern(String.raw`${START}(?=(${PATH})${BRACKETS}(?:${BRACKETS})?)`);
const BY_METHOD = pattern(
  String.raw`${START}(${PATH})\.(?:(?:at|charAt|charCodeAt|codePointAt)\(([^(),]*)\)|` +
    String.raw`(?:slice|substring)\(([^()]*)\))`,
);
/** Loops that give a list's positions. One up to its length may only be counting, as in a queue. */
const COUNTING = [
  String.raw`\bfor \(?(?<index>${NAME}),[^:]*? in enumerate\((?<list>${PATH})\)`,
  String.raw`\[(?<index>${NAME}),[^;]*?\] of (?<list>${PATH})\.entries\(\)`,
].map(pattern);
const HALVING = pattern(
  String.raw`${START}(${NAME})(?: *: *\w+)? *= *([^=;,]*\+[^=;,]*(?:\/ *2|>> *1)\b[^=;,]*)`,
);
const ROUNDING = /^(Math|floor|ceil|trunc|round|int|parseInt|math)$/;

/** `code` is a source without its comments and strings. */
export function subscriptsIn(code: string): Subscript[] {
  // Nobody reads a longer line, and the patterns would be slow on one.
  const lines = code.split("\n").map((text) => text.length > 400 ? "" : text);
  const found = lines.flatMap((text, at) => inLine(text).map((each) => ({ ...each, line: at + 1 })))
    .filter(({ indices }) => indices.some(Boolean));
  const bounds = lines.flatMap((text, at) =>
    [...text.matchAll(HALVING)].flatMap(([, middle, sum]) => {
      const ends = new Set(sum.match(pattern(NAME))?.filter((name) => !ROUNDING.test(name)));
      // The middle is used soon after it is found. Further off, the name may mean another.
      const uses = found.filter(({ line }) => line > at && line <= at + 12);
      return ends.size === 2 ? boundsOf(middle, { ends: [...ends], uses, line: at + 1 }) : [];
    })
  );
  return [...bounds, ...found];
}

function inLine(text: string): Omit<Subscript, "line">[] {
  const each = (list: string, parts: string[]): Omit<Subscript, "line">[] =>
    parts.map((part) => ({ list, indices: [indexOf(part)] }));
  return [
    ...[...text.matchAll(INDEXING)].flatMap(([, list, first, second]) =>
      second === undefined || first.includes(":")
        ? each(list, first.split(":").slice(0, 2))
        : [{ list, indices: [indexOf(first), indexOf(second)] }]
    ),
    ...[...text.matchAll(BY_METHOD)].flatMap(([, list, one, range]) =>
      each(list, (one ?? range).split(","))
    ),
    ...COUNTING.flatMap((loop) => [...text.matchAll(loop)])
      .flatMap(({ groups }) => each(groups!.list, [groups!.index])),
  ];
}

function indexOf(text: string): Index | null {
  const sum = `+${text.replace(/[\s!]/g, "")}`;
  const terms: string[] = sum.match(pattern(String.raw`[+-](?:${PATH}|\d+)`)) ?? [];
  return terms.join("") === sum && terms.length <= 3 && /^\+\D/.test(sum) ? terms : null;
}

/** The ends of a binary search point into whatever their middle does. */
function boundsOf(
  middle: string,
  { ends, uses, line }: { ends: string[]; uses: Subscript[]; line: number },
): Subscript[] {
  return uses.flatMap(({ list, indices }) => {
    const place = indices.findIndex((index) => index?.join("") === `+${middle}`);
    return place < 0 ? [] : ends.map((end) => ({
      line,
      list,
      indices: indices.slice(0, place).concat([[`+${end}`]]),
    }));
  });
}
