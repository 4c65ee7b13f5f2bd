import { stagerWith } from "../c/source_kind.ts";
import type { Stager } from "../language.ts";

export const stager: Stager = stagerWith(import.meta.resolve("./glue.ts"));
