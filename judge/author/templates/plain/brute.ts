// Try every pair.
const input = await new Response(Deno.stdin.readable).text();
const numbers = input.trim().split(/\s+/).slice(1).map(Number);
console.log(Math.max(...numbers.flatMap((first) => numbers.map((second) => first - second))));
