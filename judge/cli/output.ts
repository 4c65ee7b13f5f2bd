import { encode } from "../support/text.ts";

type Stream = { writeSync(bytes: Uint8Array): number };

export function write(stream: Stream, text: string): void {
  const bytes = encode(text);
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += stream.writeSync(bytes.subarray(sent));
    } catch (error) {
      // A pipe that another program left non-blocking is full for now.
      if (error instanceof Deno.errors.WouldBlock) continue;
      // Whoever was reading, such as `head` or a closed terminal, has left.
      if (error instanceof Deno.errors.BrokenPipe || /os error 5\b/.test(String(error))) return;
      throw error;
    }
  }
}

/** Prints a command's result. */
export function print(...lines: string[]): void {
  write(Deno.stdout, lines.join("\n") + "\n");
}

/** Prints a remark that is no part of the result, and so stays out of a pipe. */
export function remark(...lines: string[]): void {
  write(Deno.stderr, lines.join("\n") + "\n");
}

/** Prints the one object that `--json` promises. */
export function printJson(value: Record<string, unknown>): void {
  print(JSON.stringify({ version: 1, ...value }));
}

export function screenWidth(): number {
  try {
    return Deno.consoleSize().columns || 80;
  } catch {
    return 80;
  }
}
