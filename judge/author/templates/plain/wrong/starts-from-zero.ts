// WA: The search for the largest number starts from 0, but all of them may be negative.
const input = await new Response(Deno.stdin.readable).text();
const numbers = input.trim().split(/\s+/).slice(1).map(Number);
console.log(Math.max(0, ...numbers) - Math.min(...numbers));
