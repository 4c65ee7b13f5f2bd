export interface HookRequest {
  name: string;
  /** A `seed` among them becomes `random`. */
  args: Record<string, unknown>;
}

/** Why a hook refused an input or an answer. */
export interface Refusal {
  reason: string;
  line?: number;
}

export interface HookReply {
  value?: unknown;
  rejection?: Refusal;
  crash?: string;
}

/** `false` and a reason in words refuse, as a `Rejection` does. */
export function refusalIn(
  { value, rejection }: HookReply,
  plainReason: string,
): Refusal | undefined {
  if (value === false || value === "") return { reason: plainReason };
  return typeof value === "string" ? { reason: value } : rejection;
}

/** `line 3: the reason`. */
export function withLine({ reason, line }: Refusal): string {
  return line === undefined ? reason : `line ${line}: ${reason}`;
}
