/** Tries every move on the first letters, and remembers nothing. */
export function solution(shown: string, wanted: string): number {
  if (shown === "" || wanted === "") return shown.length + wanted.length;
  return Math.min(
    solution(shown.slice(1), wanted) + 1,
    solution(shown, wanted.slice(1)) + 1,
    solution(shown.slice(1), wanted.slice(1)) + Number(shown[0] !== wanted[0]),
  );
}
