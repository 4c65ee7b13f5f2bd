import type { KataCode } from "../engine/kata_code.ts";
import type { Case } from "../kata/kata.ts";
import { sha256 } from "../support/hash.ts";
import { encode } from "../support/text.ts";

/**
 * The scenario of one seed. Seeds take the sizes and shapes of the kata's own recipes in turn, and
 * are pinned as those are, so that a run need not hold its inputs in memory.
 */
export async function seedCase(
  seed: number,
  code: KataCode,
): Promise<{ scenario: Case; shape: string | null; input: Uint8Array }> {
  const { cases, sizes, files } = code.kata;
  const kinds = cases.flatMap(({ group, source }) =>
    source.kind === "generated" && group !== "hard" ? [{ group, ...source.recipe }] : []
  );
  const { group, size, shape } = kinds[(seed - 1) % kinds.length] ??
    { group: "secret", size: sizes.secret };
  const input = encode(await code.generate({ seed, size, shape, group }));
  const recipe = { seed, size, shape, inputSha256: await sha256(input) };
  const source = { kind: "generated" as const, recipe, manifest: files.generate! };
  return { scenario: { name: `seed/${seed}`, group, source }, shape: shape ?? null, input };
}
