import { refusalIn } from "../languages/hook_protocol.ts";
import type { CheckArgs } from "../library/hooks.ts";
import type { OwnCode } from "../own_code/own_code.ts";
import { KataError } from "../support/errors.ts";
import { decode } from "../support/text.ts";
import { ACCEPTED, type Assessment, type Grader, outputGrader, refused, textOf } from "./grader.ts";

/** For a kata's `check.ts`. */
export function hookGrader(file: string): Grader {
  return outputGrader(({ input, expected, actual }, code) => {
    const args = { input: decode(input), expected: textOf(expected!), actual: textOf(actual) };
    return askChecker(file, { args, code });
  });
}

export async function askChecker(
  file: string,
  { args, code }: { args: CheckArgs; code: OwnCode },
): Promise<Assessment> {
  const reply = await code.call(file, { name: "check", args, seconds: 10 });
  const refusal = refusalIn(reply, "the kata's checker refuses this answer");
  if (refusal) return refused(refusal);
  if (reply.value === true) return ACCEPTED;
  throw new KataError(file, "check must return true, false or a reason in words.");
}
