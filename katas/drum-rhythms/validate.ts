import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ beats: string }>): void {
  const { beats } = values!;
  ensure(beats[0] !== "0", "beats must be positive, with no leading zero");
  ensure(BigInt(beats) <= 10n ** 18n, "beats must be at most 10^18");
}
