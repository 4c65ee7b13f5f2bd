import { ensure, type InteractArgs, Reader } from "@judge";

export function interact({ input, send, receive }: InteractArgs): void {
  const read = new Reader(input);
  const [length, count] = read.ints("a number", 2, 1, 1e9);
  read.endLine();
  const leaks = read.ints("a leak", count, 1, length);
  send(length, count);
  for (let listens = 1;; listens++) {
    const line = receive();
    if (line.oneOf("a line's first word", ["?", "!"]) === "!") {
      const named = leaks.map((_, i) => line.int(`leak ${i + 1} of ${count}`, 1, length));
      line.end();
      leaks.forEach((leak, i) =>
        ensure(named[i] === leak, `leak ${i + 1} from the left is at ${leak}, not ${named[i]}`)
      );
      return;
    }
    const position = line.int("a position", 1, length);
    line.end();
    ensure(listens <= 4 * count, `this is listen ${listens}, and K = ${count} allows ${4 * count}`);
    send(Math.min(...leaks.map((leak) => Math.abs(leak - position))));
  }
}
