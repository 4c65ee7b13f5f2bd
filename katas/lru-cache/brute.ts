// Keep the keys in a plain list, the most recently used first, and cut it to the capacity.
export function solution(capacity: number, operations: string[][]): number[] {
  let shelf: string[] = [];
  const values = new Map<string, number>();
  const answers: number[] = [];
  for (const [action, key, value] of operations) {
    if (action === "put") values.set(key, Number(value));
    else answers.push(shelf.includes(key) ? values.get(key)! : -1);
    if (action === "put" || shelf.includes(key)) {
      shelf = [key, ...shelf.filter((other) => other !== key)].slice(0, capacity);
    }
  }
  return answers;
}
