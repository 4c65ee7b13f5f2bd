import { ensure, type ValidateArgs } from "@judge";

export function validate({ values, group }: Required<ValidateArgs<{ lists: number[][] }>>): void {
  const most = group === "hard" ? 100_000 : 10_000;
  ensure(values.lists.flat().length <= most, `the lists must have at most ${most} nodes in total`);
}
