import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ calls: [string, ...number[]][] }>): void {
  ensure(values!.calls[0][0] === "addNum", "findMedian is called before any number is added");
}
