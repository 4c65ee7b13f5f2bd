// The largest and the smallest number are furthest apart. O(N) time.
const input = await new Response(Deno.stdin.readable).text();
const numbers = input.trim().split(/\s+/).slice(1).map(Number);
console.log(Math.max(...numbers) - Math.min(...numbers));
