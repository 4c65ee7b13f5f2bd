import { declarationsOf, type Routine } from "../c/declarations.ts";
import { sourceScan } from "../c/source_scan.ts";
import { isVoid } from "../c/written_type.ts";
import type { Calls, Definition } from "../language.ts";
import { callStarter } from "./customary.ts";
import { arityOf, takes } from "./fitting.ts";

export const calls: Calls = {
  scan(text, { methods }) {
    const declarations = declarationsOf(text);
    const routines = declarations.routines.filter(({ returns }) => returns);
    // An overload that can be called hides those that cannot, which are its helpers.
    const isCallable = (routine: Routine): boolean =>
      !routine.isPrivate && methods.some(({ parameters }) => takes(routine, parameters));
    const keyOf = ({ owner, name }: Routine): string => `${owner}::${name}`;
    const callable = new Set(routines.filter(isCallable).map(keyOf));
    const definitions = routines.filter((each) => !callable.has(keyOf(each)) || isCallable(each))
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
