import { type GenerateArgs, lines, type Random } from "@judge";

const LIMITS = { capacity: 100_000, key: 1e9, value: 1e9 };
const CUSTOMARY_LIMITS = { capacity: 3000, key: 10_000, value: 100_000 };

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const limits = group === "customary" ? CUSTOMARY_LIMITS : LIMITS;
  if (shape === "worst") return longShelf(random, { size, limits });
  const capacity = random.int(1, Math.ceil(Math.sqrt(size) / 2));
  const operations = Array.from({ length: size }, (_, at) => {
    const key = random.int(0, Math.ceil(capacity * 1.5));
    if (at === size - 1 || random.chance(0.5)) return ["get", key];
    return ["put", key, random.int(0, size <= 100 ? 9 : limits.value)];
  });
  return lines([capacity, size], operations);
}

/**
 * Fills a large cache, then reads all over it. Removals are few enough for a JavaScript `Map` or a
 * Python `dict` to pass, though they slow down when their first key is deleted again and again.
 */
function longShelf(
  random: Random,
  { size, limits }: { size: number; limits: typeof LIMITS },
): string {
  const capacity = Math.min(Math.ceil(size / 2), limits.capacity);
  const keys = random.distinctInts(Math.min(size, limits.key), 0, Math.min(3 * size, limits.key));
  let stored = 0;
  const operations = Array.from({ length: size }, (_, at) => {
    if (at < size - 1 && (at < capacity || random.chance(0.06))) {
      return ["put", keys[stored++ % keys.length], random.int(0, 999)];
    }
    // Reads keep to recent keys, so that many find theirs.
    const oldest = Math.max(0, stored - 2 * capacity);
    return ["get", keys[random.int(oldest, stored) % keys.length]];
  });
  return lines([capacity, size], operations);
}
