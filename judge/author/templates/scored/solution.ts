// Take the smallest and the largest number in turn. O(N log N) time.
const input = await new Response(Deno.stdin.readable).text();
const numbers = input.trim().split(/\s+/).slice(1).map(Number);
const rising = [...numbers.keys()].sort((a, b) => numbers[a] - numbers[b]);
const order = numbers.map((_, turn) => turn % 2 === 0 ? rising.shift()! : rising.pop()!);
console.log(order.map((index) => index + 1).join(" "));
