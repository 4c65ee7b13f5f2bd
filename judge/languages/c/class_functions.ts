/** In C a class is a set of functions with one prefix: `lRUCacheCreate`, `lRUCacheGet` and so on. */
import type { Contract } from "../../signature/contract.ts";
import { isSameName } from "../../signature/spelling.ts";
import type { Declarations, Routine } from "./declarations.ts";

export interface ClassFunctions {
  create?: Routine;
  /** `get` for `lRUCacheGet`, and nothing for a function that is no method. */
  methodName(routine: Routine): string | undefined;
}

export function classFunctions({ routines }: Declarations, contract: Contract): ClassFunctions {
  const prefix = `${Array.from(contract.className.replace(/\W|_/g, "")).join("_*")}_*`;
  const pattern = new RegExp(`^${prefix}(\\w+)$`, "i");
  const restOf = ({ name }: Routine): string | undefined =>
    name.match(pattern)?.[1].replace(/^./, (letter) => letter.toLowerCase());
  if (contract.kind === "function") return { methodName: () => undefined };
  return {
    create: routines.find((routine) => isSameName(restOf(routine) ?? "", "create")),
    methodName: restOf,
  };
}
