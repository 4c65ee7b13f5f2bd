import { ensure, type ValidateArgs } from "@judge";
import { hasTie } from "./has_tie.ts";

export function validate({ values }: ValidateArgs<{ s: string; t: string }>): void {
  ensure(!hasTie(values!), "two different substrings tie for shortest");
}
