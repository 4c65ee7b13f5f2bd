// Find the largest number, and then its first position. O(N) time.
const input = await new Response(Deno.stdin.readable).text();
const numbers = input.trim().split(/\s+/).slice(1).map(Number);
console.log(numbers.indexOf(Math.max(...numbers)) + 1);
