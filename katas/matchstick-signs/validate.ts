import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ low: string; high: string }>): void {
  const { low, high } = values!;
  ensure(low[0] !== "0" && high[0] !== "0", "low and high must be positive, with no leading zero");
  ensure(BigInt(low) <= BigInt(high), "low must not exceed high");
}
