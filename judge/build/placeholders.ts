import { stackCapKb } from "../process/libc.ts";

/** Values for `{name}` in a command. A list stands for several arguments. */
export type Placeholders = Record<string, string | string[]>;

/** Fills in `command`. Each word stays one argument whatever the values hold; no shell is involved. */
export function fillIn(command: readonly string[], values: Placeholders): string[] {
  return command.flatMap((word) => {
    const whole = values[word.match(/^\{(\w+)\}$/)?.[1] ?? ""];
    return whole ?? word.replace(/\{(\w+)\}/g, (found, name) => String(values[name] ?? found));
  });
}

/** A toolchain's variables, filled in for this memory limit. */
export function filledEnv(
  env: Record<string, string> | undefined,
  memoryMb: number,
): Record<string, string> {
  const values = memoryPlaceholders(memoryMb);
  return Object.fromEntries(
    Object.entries(env ?? {}).map(([name, value]) => [name, fillIn([value], values)[0]]),
  );
}

/** What a runtime is told of the memory limit, so that it collects garbage before it hits it. */
export function memoryPlaceholders(memoryMb: number): Placeholders {
  // What a virtual machine needs for itself.
  const usableMb = Math.max(memoryMb - 60, memoryMb / 4, 1);
  const stackKb = Math.floor(Math.min(usableMb * 1024, 250_000));
  return {
    memoryMb: String(Math.max(memoryMb, 64)),
    heapMb: String(Math.floor(usableMb)),
    stackKb: String(stackKb),
    // The system caps the main thread's stack, and past the cap there is a crash with no message.
    mainStackKb: String(Math.floor(Math.min(stackKb, stackCapKb() * 0.95))),
  };
}
