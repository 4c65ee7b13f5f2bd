// Look, from the end, for a number that no other exceeds.
const input = await new Response(Deno.stdin.readable).text();
const numbers = input.trim().split(/\s+/).slice(1).map(Number);
console.log(numbers.findLastIndex((number) => numbers.every((other) => other <= number)) + 1);
