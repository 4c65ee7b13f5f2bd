/** JavaScript's calls differ from TypeScript's in their starter, which has its types in comments. */
import type { Calls } from "../language.ts";
import { callStarter } from "./call_starter.ts";
import { calls as typeScript } from "./calls.ts";

export const calls: Calls = {
  ...typeScript,
  starter: (contract) => callStarter(contract, { typed: false }),
};
