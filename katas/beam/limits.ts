/** The limits of the statement, shared by the validator and the generator. */
export const MAX_SIDE = 1250;

export function maxDistance(group: string): number {
  return group === "hard" ? 1_000_000 : 10_000;
}

/** The least W · H allowed with this range. Outside `hard` it keeps the mirror images few. */
export function minArea(distance: number, group: string): number {
  return group === "hard" ? 0 : Math.ceil(distance ** 2 / 50_000);
}
