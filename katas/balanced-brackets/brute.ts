// Rub out pairs with nothing between them. Balanced brackets vanish altogether.
export function solution(brackets: string): boolean {
  const emptyPair = /\(\)|\[\]|\{\}/;
  while (emptyPair.test(brackets)) brackets = brackets.replace(emptyPair, "");
  return brackets === "";
}
