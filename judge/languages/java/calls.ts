import type { Calls } from "../language.ts";
import { callStarter } from "./call_starter.ts";
import { fits } from "./overloads.ts";
import { scan } from "./scan.ts";

export const calls: Calls = { scan, fits, starter: callStarter, wideIntegers: true };
