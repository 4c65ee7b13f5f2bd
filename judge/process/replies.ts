/** What the judge and a host that stays say to each other: a line of JSON each way. */

/** Sets a reply apart from whatever else was printed. */
export const REPLY_MARK = "\x1ereply ";

/** A warm host's answer to one input. Both are in base64. */
export interface WarmReply {
  record: string;
  cpuMs: number;
  memoryKb: number;
}
