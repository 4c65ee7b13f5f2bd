import { type GenerateArgs, lines, type Random } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  if (shape === "worst") return longShelf(random, size);
  const capacity = random.int(1, Math.ceil(Math.sqrt(size) / 2));
  const operations = Array.from({ length: size }, (_, at) => {
    const key = random.int(0, Math.ceil(capacity * 1.5));
    if (at === size - 1 || random.chance(0.5)) return ["get", key];
    return ["put", key, random.int(0, size <= 100 ? 9 : 1e9)];
  });
  return lines([capacity, size], operations);
}

/**
 * Fills a large cache, then reads all over it. Removals are few enough for a JavaScript `Map` or a
 * Python `dict` to pass, though they slow down when their first key is deleted again and again.
 */
function longShelf(random: Random, size: number): string {
  const capacity = Math.ceil(size / 2);
  const keys = random.distinctInts(size, 0, 3 * size);
  let stored = 0;
  const operations = Array.from({ length: size }, (_, at) => {
    if (at < size - 1 && (at < capacity || random.chance(0.06))) {
      return ["put", keys[stored++], random.int(0, 999)];
    }
    return ["get", keys[random.int(0, stored)]];
  });
  return lines([capacity, size], operations);
}
