/** What the judge and a host that stays say to each other: a line of JSON each way. */

/** Sets a reply apart from whatever else was printed. */
export const REPLY_MARK = "\x1ereply ";

/** A warm host's answer to one input. Both are in base64. */
export interface WarmReply {
  record: string;
  cpuMs: number;
  memoryKb: number;
}

/** Stands for a hook's `values`, which are costly to make. It is the result if the hook asks for them. */
export const WITHHELD = "\x1ewithheld";
