/** Something the user can put right. Its message names the cause and the fix; the exit status is 2. */
export class UserError extends Error {}

/** A kata's own files or code are at fault. While a case is judged, this is the verdict `JE`. */
export class KataError extends UserError {
  readonly file: string;
  readonly problem: string;

  constructor(file: string, problem: string) {
    super(`${file}: ${problem}`);
    this.file = file;
    this.problem = problem;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether a message of the system's, or of a tool's, says so. */
export function isDiskFull(message: string): boolean {
  return /no space left on device|disk quota exceeded/i.test(message);
}

/** What `action` returns, or `undefined` if it throws: for where the cause makes no difference. */
export function ignoringErrors<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
