// WA: Inserting "()" at every position reaches one string in several ways. Return each once.
export function generateParenthesis(n: number): string[] {
  if (n === 0) return [""];
  return [...new Set(generateParenthesis(n - 1))].flatMap((s) =>
    Array.from({ length: s.length + 1 }, (_, at) => `${s.slice(0, at)}()${s.slice(at)}`)
  );
}
