import type { ValidateArgs } from "@judge";
import { readScenario } from "./rules/scenario.ts";

export function validate({ input }: ValidateArgs): void {
  readScenario(input);
}
