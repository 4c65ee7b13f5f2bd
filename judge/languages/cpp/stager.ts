import { stagerWith } from "../c/stager_with.ts";
import type { Stager } from "../language.ts";

export const stager: Stager = {
  ...stagerWith(import.meta.resolve("./glue.ts")),
  shortcut: import.meta.resolve("./precompiled_header.ts"),
};
