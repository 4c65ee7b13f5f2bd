import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ matrix: number[][] }>): void {
  const { matrix } = values!;
  matrix.forEach((row, at) => {
    ensure(row.every((value, j) => j === 0 || row[j - 1] <= value), `matrix[${at}] is not sorted`);
    ensure(
      at === 0 || matrix[at - 1].at(-1)! < row[0],
      `matrix[${at}] does not start with a larger number than the row above ends with`,
    );
  });
}
