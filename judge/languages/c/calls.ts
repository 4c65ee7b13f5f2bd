import type { Contract, Method } from "../../signature/contract.ts";
import { isSameName } from "../../signature/spelling.ts";
import type { Calls, Definition } from "../language.ts";
import { bindingOf, isInteger, rankOf, SIZE_NAME } from "./binding.ts";
import { classFunctions } from "./class_functions.ts";
import { callStarter } from "./customary.ts";
import { declarationsOf, type Routine } from "./declarations.ts";
import { sourceScan } from "./source_scan.ts";
import { isVoid, writtenType } from "./written_type.ts";

export const calls: Calls = {
  scan(text, contract) {
    const declarations = declarationsOf(text);
    const { create, methodName } = classFunctions(declarations, contract);
    const definitions = declarations.routines.filter((routine) => routine !== create).map(
      (routine): Definition => {
        const name = methodName(routine);
        const owner = name && contract.className;
        const count = argumentCount({ ...routine, owner }, contract);
        const details = { ...routine, owner };
        return { name: name ?? routine.name, owner, arity: [count, count], details };
      },
    );
    return sourceScan(text, { declarations, definitions });
  },
  fits({ details }, { parameters, returns }) {
    const routine = details as Routine;
    return bindingOf(routine, parameters) !== undefined && !(returns && isVoid(routine.returns));
  },
  refusal({ parameters, methods }) {
    const types = [parameters, ...methods.map((method) => method.parameters)].flat()
      .map(({ type }) => type);
    if ([...types, ...methods.map(({ returns }) => returns)].some((type) => rankOf(type) > 2)) {
      return "C has no customary way to give the sizes of lists that are three deep.";
    }
  },
  starter: callStarter,
  wideIntegers: true,
};

/** Where the types fit no method, the names tell which parameters are only sizes. */
function argumentCount(routine: Routine, { methods }: Contract): number {
  const takes = ({ parameters }: Method): boolean => bindingOf(routine, parameters) !== undefined;
  const named = methods.filter(({ name }) => isSameName(routine.name.slice(-name.length), name));
  const method = (named.length > 0 ? named : methods).find(takes);
  if (method) return method.parameters.length;
  let followsArray = false;
  return routine.parameters.slice(routine.owner ? 1 : 0).filter((each) => {
    const isSize = /^ret/i.test(each.name) ||
      (followsArray && SIZE_NAME.test(each.name) && (isInteger(each, 0) || isInteger(each, 1)));
    if (!isSize) followsArray = writtenType(each.type).pointers > 0;
    return !isSize;
  }).length;
}
