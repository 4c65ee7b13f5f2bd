import { ensure, Reader, type ValidateArgs } from "@judge";

export function validate({ input, group }: ValidateArgs): void {
  const read = new Reader(input);
  read.int("CAPACITY", 1, 100_000);
  const q = read.int("Q", 1, 200_000);
  let gets = 0;
  for (let operation = 0; operation < q; operation++) {
    read.endLine();
    const action = read.oneOf("an operation", ["get", "put"]);
    read.int("KEY", 0, 1e9);
    if (action === "put") read.int("VALUE", 0, 1e9);
    else gets++;
  }
  read.end();
  ensure(gets > 0 || group === "customary", "at least one operation must be a get");
}
