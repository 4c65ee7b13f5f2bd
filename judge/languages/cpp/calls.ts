import { declarationsOf, type Routine } from "../c/declarations.ts";
import { sourceScan } from "../c/source_scan.ts";
import { isVoid } from "../c/written_type.ts";
import type { Calls, Definition } from "../language.ts";
import { callStarter } from "./customary.ts";
import { arityOf, takes } from "./fitting.ts";

export const calls: Calls = {
  scan(text) {
    const declarations = declarationsOf(text);
    const definitions = declarations.routines.filter(({ returns }) => returns)
      .map((routine): Definition => {
        const { name, owner, isStatic, isPrivate } = routine;
        return { name, owner, isStatic, isPrivate, arity: arityOf(routine), details: routine };
      });
    return sourceScan(text, { declarations, definitions });
  },
  fits({ details }, { parameters, returns }) {
    const routine = details as Routine;
    return takes(routine, parameters) && !(returns && isVoid(routine.returns));
  },
  starter: callStarter,
  wideIntegers: true,
};
