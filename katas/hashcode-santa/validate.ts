import { Reader, type ValidateArgs } from "@judge";
import { readScenario } from "./rules/scenario.ts";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  readScenario(read);
  read.end();
}
