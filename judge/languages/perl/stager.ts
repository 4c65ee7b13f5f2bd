import type { Stager } from "../language.ts";

export const stager: Stager = { kin: [".pl", ".pm"] };
