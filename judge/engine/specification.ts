/** The generator and the validator that follow from a signature's bounds, around the kata's own. */
import type { Kata } from "../kata/kata.ts";
import type { Refusal } from "../languages/hook_protocol.ts";
import type { Callable } from "../languages/plan.ts";
import type { ValidateArgs } from "../library/hooks.ts";
import { Random } from "../library/random.ts";
import { WITHHELD } from "../process/replies.ts";
import { formsOf } from "../signature/call_form.ts";
import { brokenBound } from "../signature/check_bounds.ts";
import { namedValues, valueNames } from "../signature/contract.ts";
import { drawCase } from "../signature/draw_case.ts";
import { fitCase } from "../signature/fit.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import { writeCase } from "../signature/text_form.ts";
import type { Value } from "../signature/value.ts";
import { KataError } from "../support/errors.ts";

interface Request {
  seed: number;
  size: number;
  group: string;
  shape: string;
}

interface Code {
  kata: Kata;
  callable: Callable;
  generateAsWritten(request: Request & { values?: unknown }): Promise<unknown>;
  validateAsWritten(args: ValidateArgs): Promise<Refusal | undefined>;
}

export async function generate(request: Request, code: Code): Promise<string> {
  const { signature, files, folder } = code.kata;
  if (signature) return await code.generateAsWritten(request) as string;
  const contract = code.kata.contract!;
  const { seed, size, group, shape } = request;
  const bounds = group === "hard" ? contract.hardBounds : contract.bounds;
  const draw = (): Value[] | undefined =>
    drawCase({ contract, bounds, size, random: new Random(seed), isWorst: shape === "worst" });
  if (!files.generate) {
    const drawn = draw();
    if (drawn) return writeCase(drawn, contract);
    throw new KataError(
      folder,
      "chance finds no values that keep all its bounds. Add generate.ts.",
    );
  }
  let made = await code.generateAsWritten({ ...request, values: WITHHELD });
  if (made === WITHHELD) {
    const drawn = draw();
    made = await code.generateAsWritten({
      ...request,
      values: drawn && namedValues(drawn, contract),
    });
  }
  if (typeof made === "string") return made;
  try {
    const values = valueNames(contract).map((name) =>
      (made as Record<string, Value>)[name] ?? null
    );
    return writeCase(fitCase(values, contract), contract);
  } catch (error) {
    if (!(error instanceof InputMismatch)) throw error;
    throw new KataError(files.generate, `its values do not fit the signature: ${error.message}.`);
  }
}

/** Beside a version 1 signature, the bounds hold in the group `customary` alone. */
export async function validate(
  { input, group }: ValidateArgs,
  code: Code,
): Promise<Refusal | undefined> {
  const { signature } = code.kata;
  const contract = code.kata.contract!;
  if (signature) {
    const refusal = await code.validateAsWritten({ input, group });
    // The customary bounds may allow an edge, such as an empty list, that the kata's own do not.
    if (refusal && group === "hard") {
      return await validate({ input, group: "customary" }, code) && refusal;
    }
    if (refusal || group !== "customary") return refusal;
  }
  let values: Value[];
  try {
    values = await formsOf(code.kata, code.callable).customary.readCase(input);
  } catch (error) {
    if (error instanceof InputMismatch) return { reason: error.message };
    throw error;
  }
  const reason = brokenBound(values, {
    contract,
    bounds: group === "hard" ? contract.hardBounds : contract.bounds,
  });
  if (reason || signature) return reason === undefined ? undefined : { reason };
  return await code.validateAsWritten({ input, group, values: namedValues(values, contract) });
}
