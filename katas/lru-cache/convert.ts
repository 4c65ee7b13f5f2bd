/** `LRUCache` takes numbers and replies to every call. `solution` takes words and answers each `get`. */
import type { ConvertArgs } from "@judge";

type Operations = [capacity: number, operations: string[][]];
type Calls = [capacity: number, calls: [name: string, ...numbers: number[]][]];
type Reply = number | null;

export function toCall({ args: [capacity, operations] }: ConvertArgs<Operations>): Calls {
  return [capacity, operations.map(([name, ...words]) => [name, ...words.map(Number)])];
}

export function fromCall({ args: [capacity, calls] }: ConvertArgs<Calls>): Operations {
  return [capacity, calls.map((call) => call.map(String))];
}

export function toResult({ args: [, calls], result }: ConvertArgs<Calls, number[]>): Reply[] {
  let answered = 0;
  return calls.map(([name]) => name === "get" ? result[answered++] : null);
}

export function fromResult({ args: [, calls], result }: ConvertArgs<Calls, Reply[]>): Reply[] {
  return result.filter((_, at) => calls[at][0] === "get");
}
