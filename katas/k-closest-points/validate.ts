import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ points: number[][]; k: number }>): void {
  const { points, k } = values!;
  const squares = points.map(([x, y]) => x * x + y * y).sort((a, b) => a - b);
  ensure(
    squares[k - 1] !== squares[k],
    "a point that is left out is as near as one that is chosen",
  );
}
