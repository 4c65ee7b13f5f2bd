import { type Bound, keyOf } from "../signature/bound.ts";
import { type Contract, fieldsOf, nodeKindOf, type ValueType } from "../signature/contract.ts";

const TRAIT_WORDS: Record<NonNullable<Bound["trait"]>, (subject: string) => string> = {
  distinct: (subject) => `No two items of ${subject} are equal.`,
  sorted: (subject) => `The items of ${subject} are in ascending order.`,
  rectangular: (subject) => `The rows of ${subject} are equally long.`,
};

const NAMED_LETTERS: Record<string, string> = { " ": "a space", ".": "a dot", "`": "a backtick" };

/** A Markdown list of `bounds`. */
export function limitsInWords(bounds: Bound[], contract: Contract): string {
  const types = new Map(fieldsOf(contract).map(({ name, type }) => [name, type]));
  return bounds.map((bound) => `- ${inWords(bound, types)}`).join("\n");
}

function inWords({ text, subjects, letters, trait }: Bound, types: Map<string, ValueType>): string {
  const named = subjects.map((subject) =>
    `\`${keyOf(subject).replaceAll("[]", "[i]").replace("[i][i]", "[i][j]")}\``
  )
    .join(" and ");
  if (trait) return TRAIT_WORDS[trait](named);
  const code = text.replaceAll("<=", "≤").replaceAll("`", "'");
  if (letters !== undefined) {
    return `Every character of ${named} is ${lettersInWords(letters)}.`;
  }
  // To a bound, nodes are a list of values. To a function, they have no length and no index.
  const spelled = code.replace(
    /\b(\w+)((?:\[[ijk]\])*)(\.length)?/g,
    (found, name, path, length) => {
      let type = types.get(name);
      let steps: string[] = path.match(/.../g) ?? [];
      for (; type?.kind === "list" && steps.length > 0; steps = steps.slice(1)) {
        type = type.of;
        name += steps[0];
      }
      if (type?.kind === "list" || type?.kind === "node" || !nodeKindOf(type)) return found;
      return steps.length > 0 ? `values in ${name}` : length ? `nodes in ${name}` : found;
    },
  );
  return `\`${spelled}\``;
}

function lettersInWords(letters: string): string {
  const isPrintable = letters.length === 95 && letters.startsWith(" !") && letters.endsWith("~");
  if (isPrintable) return "printable ASCII, which includes the space";
  const runs: string[][] = [];
  for (const letter of letters) {
    const last = runs.at(-1)?.at(-1);
    const follows = last && /\w/.test(last) && letter.charCodeAt(0) === last.charCodeAt(0) + 1;
    if (follows) runs.at(-1)!.push(letter);
    else runs.push([letter]);
  }
  const shown = (letter: string): string => NAMED_LETTERS[letter] ?? `\`${letter}\``;
  const parts = runs.flatMap((run) =>
    run.length > 2 ? `${shown(run[0])} to ${shown(run.at(-1)!)}` : run.map(shown)
  );
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} or ${parts.at(-1)}` : parts[0];
}
