// A lamp in the photo depends on 2t + 1 starting lamps. Fix the first 2t, go round the ring keeping
// the latest 2t, and require them to be the first again. O(16^t n) time and O(4^t) space.
const MODULUS = 1_000_000_007;

export function countStarts(rule: string, ticks: number, photo: string): number {
  const states = 4 ** ticks;
  const outcomes = Array.from({ length: 2 * states }, (_, window) => {
    let lamps = window.toString(2).padStart(2 * ticks + 1, "0");
    while (lamps.length > 1) lamps = tick(lamps, rule);
    return lamps;
  });
  let starts = 0;
  for (let first = 0; first < states; first++) {
    let ways = new Int32Array(states);
    ways[first] = 1;
    for (const seen of photo) {
      const next = new Int32Array(states);
      outcomes.forEach((outcome, window) => {
        if (seen !== "?" && seen !== outcome) return;
        next[window % states] = (next[window % states] + ways[window >> 1]) % MODULUS;
      });
      ways = next;
    }
    starts += ways[first];
  }
  return starts % MODULUS;
}

/** What a row of lamps becomes, without the two at its ends. */
function tick(lamps: string, rule: string): string {
  return Array.from(lamps.slice(2), (_, i) => rule[parseInt(lamps.slice(i, i + 3), 2)]).join("");
}
