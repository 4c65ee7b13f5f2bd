import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ calls: [string, ...unknown[]][] }>): void {
  const times = values!.calls.filter(([name]) => name === "set").map((call) => Number(call[3]));
  ensure(
    times.every((time, at) => at === 0 || times[at - 1] < time),
    "each set must have a larger timestamp than the set before it",
  );
}
