import { ignoringErrors } from "../support/errors.ts";
import { encode } from "../support/text.ts";
import { workflowGuard } from "./workflow_guard.ts";

type Stream = { writeSync(bytes: Uint8Array): number };

const guards = new Map<Stream, (text: string) => string>();

/** Under GitHub Actions, nothing written here can pass for a workflow command. */
export function write(stream: Stream, text: string): void {
  if (Deno.env.get("GITHUB_ACTIONS") !== "true") return writeAsIs(stream, text);
  writeAsIs(stream, guards.getOrInsertComputed(stream, workflowGuard)(text));
}

/** The runner reads commands from standard error too, which leaves standard output to `--json`. */
export function sendWorkflowCommand(command: string): void {
  writeAsIs(Deno.stderr, `${command}\n`);
}

function writeAsIs(stream: Stream, text: string): void {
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
  // Escaped, these are no workflow command, and the strings keep their values.
  const json = JSON.stringify({ version: 1, ...value }).replaceAll("##[", "##\\u005b");
  writeAsIs(Deno.stdout, `${json}\n`);
}

export function screenWidth(): number {
  return ignoringErrors(() => Deno.consoleSize().columns) || 80;
}
