import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ smallest: string; largest: string }>): void {
  const { smallest, largest } = values!;
  ensure(smallest[0] !== "0" && largest[0] !== "0", "sizes must be positive, with no leading zero");
  ensure(BigInt(smallest) <= BigInt(largest), "smallest must not exceed largest");
}
