// The numbers must end in a cycle, and 1 is a cycle of its own. A fast runner catches a slow one
// there. O(log n) time, O(1) space.
export function isHappy(n: number): boolean {
  let [slow, fast] = [n, squaredDigits(n)];
  while (slow !== fast) {
    slow = squaredDigits(slow);
    fast = squaredDigits(squaredDigits(fast));
  }
  return slow === 1;
}

function squaredDigits(number: number): number {
  let sum = 0;
  for (let rest = number; rest > 0; rest = Math.floor(rest / 10)) sum += (rest % 10) ** 2;
  return sum;
}
