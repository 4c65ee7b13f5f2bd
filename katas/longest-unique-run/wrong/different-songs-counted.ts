// WA: All the different songs are being counted, but a run must be consecutive.
export function solution(songs: number[]): number {
  return new Set(songs).size;
}
