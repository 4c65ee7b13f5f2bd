import { stagerWith } from "./stager_with.ts";
import type { Stager } from "../language.ts";

export const stager: Stager = stagerWith(import.meta.resolve("./glue.ts"));
