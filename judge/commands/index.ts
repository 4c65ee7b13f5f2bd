import type { Command } from "../cli/command.ts";

export interface Listed {
  usage: string;
  summary: string;
  /** Only the command that is run gets loaded. */
  load(): Promise<{ command: Command }>;
}

/** What runs when the first word is no command's name. */
export const JUDGE: Listed = {
  usage: "KATA [FILE]",
  summary: "judge FILE, or your newest attempt",
  load: () => import("./judge.ts"),
};

export const COMMANDS: Record<string, Listed> = {
  list: { usage: "", summary: "list the katas", load: () => import("./list.ts") },
  show: { usage: "KATA", summary: "read a statement", load: () => import("./show.ts") },
  start: { usage: "KATA", summary: "write a starter", load: () => import("./start.ts") },
  score: {
    usage: "KATA [ANSWER...]",
    summary: "score answer files, and keep the best",
    load: () => import("./score.ts"),
  },
  fetch: {
    usage: "KATA",
    summary: "get a contest's official inputs",
    load: () => import("./fetch.ts"),
  },
  plot: { usage: "KATA [CASE]", summary: "draw a case as SVG", load: () => import("./plot.ts") },
  doctor: {
    usage: "",
    summary: "see what works on this machine",
    load: () => import("./doctor.ts"),
  },
};
