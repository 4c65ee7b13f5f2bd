/** What `stress` and `growth` need of a kata. */
import type { KataCode } from "../engine/kata_code.ts";
import { type Case, hasGenerator, type Kata } from "../kata/kata.ts";
import { withLine } from "../languages/hook_protocol.ts";
import type { CallForm } from "../signature/call_form.ts";
import { KataError, UserError } from "../support/errors.ts";
import { decode, encode } from "../support/text.ts";

export interface CoachOptions<Progress> {
  budgetMs?: number;
  seed?: number;
  hard?: boolean;
  onProgress?: (progress: Progress) => void;
}

interface Tier {
  group: "secret" | "hard" | "customary";
  /** The generator's largest size. */
  top: number;
}

/** The limits that inputs stay within. Refuses a kata whose inputs cannot be made or answered. */
export function tierOf(kata: Kata, { hard, form }: { hard?: boolean; form?: CallForm }): Tier {
  if (kata.grader.scorer) {
    throw new UserError(
      `${kata.name} is scored: it has no right answer to compare with. Judge it to see your score.`,
    );
  }
  refuseInteractive(kata);
  const missing = [
    ...hasGenerator(kata) ? [] : [["generate", "--generator"]],
    ...kata.files.solution ? [] : [["solution", "--brute"]],
  ];
  if (missing.length > 0) {
    const lacks = missing.map(([part]) => `no ${part}.ts`).join(" and ");
    const flags = missing.map(([, flag]) => `${flag} FILE`).join(" and ");
    throw new KataError(
      kata.isBare ? kata.name : kata.folder,
      `it has ${lacks}, in that or another language. Give stress ${flags}, or see docs/coaching.md.`,
    );
  }
  if (form?.isCustomary && !hard) return { group: "customary", top: kata.sizes.customary! };
  // For the customary call, all of the kata's own cases are in the bonus tier.
  if (!hard || (form?.isCustomary && !kata.sizes.hard)) {
    return { group: "secret", top: kata.sizes.secret };
  }
  if (kata.sizes.hard) return { group: "hard", top: kata.sizes.hard };
  throw new UserError(`${kata.name} has no bonus tier. Leave out --hard.`);
}

export function refuseInteractive(kata: Kata): void {
  if (kata.grader.assess) return;
  throw new UserError(
    `${kata.name} is interactive, and this command needs a fixed input. Judge one case with --case.`,
  );
}

export function textCase(name: string, texts: { input: string; expected?: string }): Case {
  return { name, group: name.split("/")[0], source: { kind: "text", ...texts } };
}

export interface Answered {
  input: string;
  expected: string;
}

export async function answered(
  input: string,
  code: KataCode,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Answered> {
  return { input, expected: decode(await code.answer(encode(input), signal)) };
}

/** An attempt is never blamed for an input that the statement does not allow. */
export async function requireValidGenerated(
  input: string,
  { code, group }: { code: KataCode; group: string },
): Promise<void> {
  const refusal = await code.validate({ input, group });
  if (!refusal) return;
  throw new KataError(
    code.kata.files.generate ?? code.kata.folder,
    `it made an input that the validator refuses (${withLine(refusal)}). Mend one of the two.`,
  );
}
