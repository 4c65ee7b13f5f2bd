import type { ValidateArgs } from "@judge";
import { readBalls } from "./balls.ts";

export function validate({ input }: ValidateArgs): void {
  readBalls(input);
}
