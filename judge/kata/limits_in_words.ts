import { type Bound, keyOf } from "../signature/bound.ts";
import { type Contract, fieldsOf, nodeKindOf, type ValueType } from "../signature/contract.ts";

const TRAIT_WORDS: Record<NonNullable<Bound["trait"]>, (subject: string) => string> = {
  distinct: (subject) => `No two items of ${subject} are equal.`,
  sorted: (subject) => `The items of ${subject} are in ascending order.`,
  rectangular: (subject) => `The rows of ${subject} are equally long.`,
};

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
    return `Every character of ${named} is one of \`${code.slice(code.indexOf('"'))}\`.`;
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
