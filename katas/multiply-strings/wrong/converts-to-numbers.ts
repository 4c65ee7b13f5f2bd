// WA: The strings are turned into ordinary numbers, which cannot hold so many digits exactly.
export function multiply(num1: string, num2: string): string {
  return String(Number(num1) * Number(num2));
}
