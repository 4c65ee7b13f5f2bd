// Lists every table, and names each by the least of its reorderings. Exponential time.
export function countTables(critics: number, films: number, stars: number): number {
  const ordersOf = (items: number[]): number[][] =>
    items.length === 0
      ? [[]]
      : items.flatMap((item, i) => ordersOf(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
  const orders = ordersOf([...Array(films).keys()]);
  const marks = stars + 1;
  const names = new Set<string>();
  const fill = (rows: number[][], least: number): void => {
    if (rows.length < critics) {
      for (let code = least; code < marks ** films; code++) {
        fill([...rows, orders[0].map((film) => Math.floor(code / marks ** film) % marks)], code);
      }
    } else if (orders[0].every((film) => rows.some((row) => row[film] > 0))) {
      const texts = orders.map((order) =>
        rows.map((row) => order.map((film) => row[film]).join()).sort().join(";")
      );
      names.add(texts.sort()[0]);
    }
  };
  fill([], 1);
  return names.size;
}
