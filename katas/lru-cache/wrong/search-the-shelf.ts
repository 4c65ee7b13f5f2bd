// TLE: Each operation searches a list of all the keys; let a hash map point straight at its place.
export function solution(capacity: number, operations: string[][]): number[] {
  const shelf: { key: number; value: number }[] = [];
  const answers: number[] = [];
  for (const operation of operations) {
    const key = Number(operation[1]);
    const at = shelf.findIndex((entry) => entry.key === key);
    const found = at < 0 ? undefined : shelf.splice(at, 1)[0];
    if (operation[0] === "get") {
      answers.push(found?.value ?? -1);
      if (found) shelf.push(found);
    } else {
      shelf.push({ key, value: Number(operation[2]) });
      if (shelf.length > capacity) shelf.shift();
    }
  }
  return answers;
}
