/** How a program ended. A figure that this system cannot measure is `null`. */
export interface Exit {
  code: number | null;
  signal: string | null;
  cpuMs: number | null;
  memoryKb: number | null;
  /** How long the system kept it from starting, which is no part of its time. */
  heldMs?: number;
}
