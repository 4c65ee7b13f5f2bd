import type { Stager } from "../language.ts";
import { stagerWith } from "./stager_with.ts";

export const stager: Stager = stagerWith(import.meta.resolve("./glue.ts"));
