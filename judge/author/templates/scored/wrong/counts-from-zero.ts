// WA: Positions are counted from 0, and should be counted from 1.
const input = await new Response(Deno.stdin.readable).text();
const numbers = input.trim().split(/\s+/).slice(1).map(Number);
console.log([...numbers.keys()].join(" "));
