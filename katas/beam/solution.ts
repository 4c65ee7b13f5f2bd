/**
 * Unfold the room into mirror images, so that a shot flies straight, in equal steps (a, b) with
 * gcd(a, b) = 1. The images repeat every 2W across and 2H up, so whom a shot hits first, and after
 * how many steps, depends only on its class: (a mod 2W, b mod 2H).
 *
 * For 1, 2, 3, ... steps, find the classes that touch someone for the first time. Where that is
 * the guard, count the directions of the class that are short enough, a column at a time.
 *
 * With W the longer side, that is about D log² D / W work to count, D + W² + WH to find the
 * classes, and D + WH memory. editorial.md has the details, and the simpler classic method.
 */
export function solution(
  dimensions: number[],
  yourPosition: number[],
  guardPosition: number[],
  distance: number,
): number {
  // The longer side goes across, which leaves the fewest columns to count.
  const [across, up] = [0, 1]
    .map((i) => unfoldAxis(dimensions[i], { you: yourPosition[i], guard: guardPosition[i] }))
    .sort((first, second) => second.period - first.period);
  const countDirections = directionCounter([across.period, up.period], distance);
  const stopped = new Uint8Array(across.period * up.period);

  /** Stops the classes that touch `person` at this step, and counts the hits if it is the guard. */
  function stopAt(person: Person, steps: number): number {
    const maxSquare = Math.floor(distance ** 2 / steps ** 2);
    let hits = 0;
    for (const a of across.strides[person][steps % across.period]) {
      if (a * a > maxSquare) break;
      const column = modulo(a, across.period) * up.period;
      for (const b of up.strides[person][steps % up.period]) {
        if (a * a + b * b > maxSquare) break;
        const index = column + modulo(b, up.period);
        if (person === "guard" && !stopped[index]) hits += countDirections([a, b], maxSquare);
        stopped[index] = 1;
      }
    }
    return hits;
  }

  // After a whole number of periods on both axes, every shot has come back to you.
  const maxSteps = Math.min(distance, across.period * up.period / gcd(across.period, up.period));
  let hits = 0;
  for (let steps = 1; steps <= maxSteps; steps++) {
    stopAt("you", steps);
    hits += stopAt("guard", steps);
  }
  return hits;
}

type Pair = [number, number];
type Person = "you" | "guard";

interface Axis {
  period: number;
  /**
   * By person and by steps mod period: the strides along this axis that end level with an image of
   * that person. Each stands for its class and is the shortest in it. Short ones come first.
   */
  strides: Record<Person, number[][]>;
}

function unfoldAxis(side: number, { you, guard }: Record<Person, number>): Axis {
  const period = 2 * side;
  const stridesTo = (target: number): number[][] => {
    const bySteps: number[][] = Array.from({ length: period }, () => []);
    for (let rank = 0; rank < period; rank++) {
      const stride = rank % 2 === 0 ? 0 - rank / 2 : (rank + 1) / 2; // 0, 1, -1, 2, -2, ...
      const advance = modulo(stride, period);
      for (let steps = 0, at = you; steps < period; steps++) {
        if (at === target || at === period - target) bySteps[steps].push(stride);
        at += advance;
        if (at >= period) at -= period;
      }
    }
    return bySteps;
  };
  return { period, strides: { you: stridesTo(you), guard: stridesTo(guard) } };
}

/** Makes a function that counts the coprime pairs (a, b) of one class with a² + b² ≤ maxSquare. */
function directionCounter(
  [periodA, periodB]: Pair,
  maxLength: number,
): (member: Pair, maxSquare: number) => number {
  const primeFactor = primeFactorTable(maxLength);
  const inverse = inverseTable(periodB);

  /** Counts the b ≡ residue with |b| ≤ height that share no prime with `a`. */
  function countCoprime(a: number, residue: number, height: number): number {
    let count = countCongruent(residue, height);
    // Inclusion and exclusion: take away each b once, at the last prime that it shares with a.
    while (a > 1) {
      const prime = primeFactor[a];
      while (a % prime === 0) a /= prime;
      if (periodB % prime !== 0) {
        // Write b = prime · c. Then c lies in one class too, and in a shorter column.
        const residueOfC = residue * inverse[prime % periodB] % periodB;
        count -= countCoprime(a, residueOfC, Math.floor(height / prime));
      } else if (residue % prime === 0) {
        return 0; // A prime of the period divides every b of the class, or none.
      }
    }
    return count;
  }

  function countCongruent(residue: number, height: number): number {
    return Math.floor((height - residue) / periodB) + Math.floor((height + residue) / periodB) + 1;
  }

  return ([memberA, memberB], maxSquare) => {
    const residue = modulo(memberB, periodB);
    const reach = Math.floor(Math.sqrt(maxSquare));
    const firstA = memberA - periodA * Math.floor((memberA + reach) / periodA);
    let count = 0;
    for (let a = firstA; a <= reach; a += periodA) {
      const height = Math.floor(Math.sqrt(maxSquare - a * a));
      // Straight up and straight down are the only directions with a = 0.
      if (a === 0) count += Math.abs(memberB) === 1 ? 1 : 0;
      else count += countCoprime(Math.abs(a), residue, height);
    }
    return count;
  };
}

/** A prime factor of each number from 2 to `max`. */
function primeFactorTable(max: number): Int32Array {
  const factor = new Int32Array(max + 1);
  for (let prime = 2; prime <= max; prime++) {
    if (factor[prime] !== 0) continue;
    for (let multiple = prime; multiple <= max; multiple += prime) factor[multiple] ||= prime;
  }
  return factor;
}

/** For each n that is coprime to `modulus`, the m with n · m ≡ 1. */
function inverseTable(modulus: number): Int32Array {
  const inverse = new Int32Array(modulus);
  for (let n = 1; n < modulus; n++) {
    if (gcd(n, modulus) !== 1) continue;
    while (n * inverse[n] % modulus !== 1) inverse[n]++;
  }
  return inverse;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The remainder from 0 to modulus - 1, for an n from -modulus to modulus - 1. */
function modulo(n: number, modulus: number): number {
  return n < 0 ? n + modulus : n;
}
