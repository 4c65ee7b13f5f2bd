/** Picks what to call among a source's definitions, in the same way for every language. */
import { type BuildFailure, Uncallable } from "../build/build_failure.ts";
import type { Contract, Method } from "../signature/contract.ts";
import { isSameName } from "../signature/spelling.ts";
import { counted } from "../support/text.ts";
import type { Callee, Calls, Definition, Scan } from "./language.ts";

const MOST_LISTED = 6;

export interface Choosing {
  scan: Scan;
  calls: Calls;
  /** What a function called `solution` answers to, and what any other does. */
  contracts: { solution: Contract; customary: Contract };
}

/** The callee, or the failure that says in one line what was looked for and what was found. */
export function chooseCallee(path: string, choosing: Choosing): Callee | BuildFailure {
  const { scan, calls, contracts: { solution, customary } } = choosing;
  const fail = (problem: string, advice: string): BuildFailure =>
    new Uncallable(`${path}: ${problem}`, advice);
  // Where a name is defined twice, the last wins.
  const definitions = scan.definitions.toReversed();
  const fits = (definition: Definition, method: Method): boolean => {
    const [least, most] = definition.arity ?? [0, Infinity];
    const count = method.parameters.length;
    return least <= count && count <= most && calls.fits?.(definition, method) !== false;
  };
  const named = (
    name: string,
    { method, among }: { method: Method; among: Definition[] },
  ): Definition | undefined => {
    const rank = (each: Definition): number =>
      (fits(each, method) || each.isLenient ? 0 : 4) + (each.isPrivate ? 2 : 0) +
      (isCustomaryOwner(each) ? 0 : 1);
    return among.filter((each) => isSameName(each.name, name)).sort((a, b) => rank(a) - rank(b))[0];
  };
  const calleeOf = (contract: Contract, chosen: Definition[]): Callee | BuildFailure => {
    const refusal = calls.refusal?.(contract);
    if (refusal) {
      return fail(
        refusal,
        "Solve this kata in another language, or as a program: add --mode program.",
      );
    }
    for (const [at, { name, arity, isLenient }] of chosen.entries()) {
      const { parameters } = contract.methods[at];
      if (!arity || isLenient || (arity[0] <= parameters.length && parameters.length <= arity[1])) {
        continue;
      }
      const problem = `${name} takes ${
        counted(arity[0], "argument")
      }, and the kata gives it ${parameters.length}`;
      return fail(problem, `Write ${name}(${parameters.map(({ name }) => name).join(", ")}).`);
    }
    const className = chosen.find(({ owner, isStatic }) => owner && !isStatic)?.owner;
    return { contract, className, definitions: chosen, classes: scan.classes };
  };

  if (solution.kind === "function") {
    const among = definitions.filter(({ name, owner }) =>
      /^[sS]olution$/.test(name) && (!scan.isSurelyCall || !owner)
    );
    const found = named("solution", { method: solution.methods[0], among }) ??
      (scan.isSurelyCall ? { name: "solution" } : undefined);
    if (found) return calleeOf(solution, [found]);
  }
  const { kind, className, methods } = customary;
  const owners = [...new Set(definitions.map(({ owner }) => owner))];
  const rankOf = (owner = ""): number =>
    isSameName(owner, className) ? 0 : /^(Solution)?$/.test(owner) ? 1 : 2;
  const byOwner = owners.sort((a, b) => rankOf(a) - rankOf(b))
    .filter((owner) => kind !== "design" || owner !== undefined)
    .map((owner) => {
      const among = definitions.filter((each) => each.owner === owner);
      return { owner, found: methods.map((method) => named(method.name, { method, among })) };
    });
  const whole = kind === "function"
    ? [named(methods[0].name, { method: methods[0], among: definitions })]
    : byOwner.find(({ found }) => found.every(Boolean))?.found;
  if (whole?.[0]) return calleeOf(customary, whole as Definition[]);

  const wanted = methods.map(({ name, parameters }) =>
    `${name}(${parameters.map(({ name }) => name).join(", ")})`
  );
  const open = scan.definitions.filter((each) => !each.isPrivate && !/^main$/i.test(each.name));
  const listed = (some: Definition[]): string => {
    const names = [...new Set(some.map(({ name, owner }) => owner ? `${owner}.${name}` : name))];
    return names.slice(0, MOST_LISTED).join(", ") +
        (names.length > MOST_LISTED ? " and more" : "") || "no function";
  };
  if (kind !== "function") {
    const nearest = byOwner.find(({ owner = "" }) => isSameName(owner, className));
    const lacking = wanted.filter((_, at) => !nearest?.found[at]).join(", ");
    return nearest ? fail(`${nearest.owner} has no ${lacking}`, "Add what is missing.") : fail(
      `looked for a class ${className} with ${lacking}, and found ${listed(open)}`,
      `Define ${className}; \`start\` writes it.`,
    );
  }
  const fitting = definitions.filter((each) =>
    open.includes(each) && isCustomaryOwner(each) && each.arity && fits(each, methods[0])
  );
  if (new Set(fitting.map(({ name }) => name)).size === 1) {
    return calleeOf(customary, fitting.slice(0, 1));
  }
  const found = fitting.length > 1
    ? `several that fit: ${listed(fitting.toReversed())}`
    : listed(open);
  return fail(
    `looked for ${wanted[0]}, and found ${found}`,
    `Call your function ${methods[0].name}, or read standard input and print the answer.`,
  );
}

function isCustomaryOwner({ owner }: Definition): boolean {
  return owner === undefined || /^(Solution|Main)$/.test(owner);
}
