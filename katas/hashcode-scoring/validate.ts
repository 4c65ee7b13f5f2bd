import { ensure, type ValidateArgs } from "@judge";
import { validate as validateScenario } from "../hashcode-santa/validate.ts";
import { split } from "./split.ts";

export function validate({ input, group }: ValidateArgs): void {
  const { input: scenario, answer } = split(input);
  validateScenario({ input: scenario || input, group });
  ensure(answer.length <= 20_000_000, "the answer must have at most 20,000,000 characters");
  ensure(!/[^ -~\t\n]/.test(answer), "the answer must hold only printable ASCII and tabs");
}
