export interface HookRequest {
  url: string;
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
