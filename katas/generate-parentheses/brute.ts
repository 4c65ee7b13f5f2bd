// Makes every string of 2n parentheses, and keeps those that vanish as "()" is struck out.
export function generateParenthesis(n: number): string[] {
  let strings = [""];
  for (let length = 0; length < 2 * n; length++) {
    strings = strings.flatMap((prefix) => [prefix + "(", prefix + ")"]);
  }
  return strings.filter((text) => {
    while (text.includes("()")) text = text.replace("()", "");
    return text === "";
  });
}
