// Runs every starting pattern. O(2^n n t) time.
export function countStarts(rule: string, ticks: number, photo: string): number {
  const n = photo.length;
  let starts = 0;
  for (let pattern = 0; pattern < 2 ** n; pattern++) {
    let lamps = Array.from(photo, (_, i) => Math.floor(pattern / 2 ** i) % 2);
    for (let tick = 0; tick < ticks; tick++) {
      lamps = lamps.map((lamp, i, old) =>
        Number(rule[4 * old.at(i - 1)! + 2 * lamp + old[(i + 1) % n]])
      );
    }
    if (lamps.every((lamp, i) => photo[i] === "?" || photo[i] === String(lamp))) starts++;
  }
  return starts;
}
