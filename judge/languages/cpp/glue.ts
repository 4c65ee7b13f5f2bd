import { join } from "node:path";
import type { Parameter } from "../../signature/contract.ts";
import type { Declarations, Routine } from "../c/declarations.ts";
import type { Call, GlueLanguage } from "../c/glue_language.ts";
import { CUSTOMARY_NODES, kindsToDefine } from "../c/node_classes.ts";
import { innermostName, writtenType } from "../c/written_type.ts";
import { headingOf, NODES, parameterList, typeOf } from "./customary.ts";
import { holds, takes } from "./fitting.ts";

/** Names in `std` that people also give to their own classes and globals. */
const LIBRARY_NAME =
  /^(array|begin|count|data|deque|distance|end|hash|left|list|map|max|min|next|pair|prev|queue|rank|right|set|size|stack|visit)$/;

export const glue: GlueLanguage = {
  extension: "cpp",
  headers: [join(import.meta.dirname!, "judge_values.hpp")],

  prelude({ contract, declarations }) {
    const nodes = kindsToDefine(contract, declarations).filter((kind) => {
      const { name } = CUSTOMARY_NODES[kind];
      return innermostName(declarations.aliases.get(name) ?? name) === name;
    });
    return [
      "#include <bits/stdc++.h>",
      '#include "judge_host.h"',
      '#include "judge_values.hpp"',
      // It holds even after `sync_with_stdio(false)`.
      "static const bool judge_unbuffered = (std::cout << std::unitbuf, true);",
      keepsApartFromStd(declarations) ? "" : "using namespace std;",
      '#line 1 "<defined by the judge>"',
      ...nodes.map((kind) => NODES[kind].replaceAll("vector", "std::vector")),
    ];
  },

  // Only where the type is surely not `void` under another name.
  mustReturn: ({ declarations: { openEnded } }) =>
    openEnded.filter(({ returns }) => {
      const { name, scalar, pointers } = writtenType(returns);
      return scalar || pointers > 0 || /^(string|vector|pair)$/.test(name);
    }),

  nodeType: ({ name }) => name,
  newNode: (type) => `judge_values::made<${type}>(value)`,
  neighbors: { add: "node->neighbors.push_back(to);", count: "node->neighbors.size()" },

  object(call) {
    const { contract: { parameters }, className, declarations, routines: [first] } = call;
    const using = first.scope === "::" ? "" : `using namespace ${first.scope.slice(0, -2)};`;
    if (!className) return { declared: using, made: "" };
    const constructors = declarations.routines.filter(({ owner, returns }) =>
      owner === className && !returns
    );
    const fitting = constructors.find((each) => !each.isPrivate && takes(each, parameters));
    if (!fitting && constructors.length + parameters.length > 0) {
      const cause = `${className} has no public constructor that takes its arguments`;
      const fix = `Write ${className}(${parameterList(parameters)}) after public:.`;
      call.refuse({ at: (constructors[0] ?? first).at, cause, fix });
    }
    // Static, since the object may keep a reference to its arguments.
    const { reading, words } = passing(fitting, { parameters, storage: "static" });
    const type = first.scope + className;
    return {
      declared: `${using} static ${type} *judge_object;`,
      made: `${reading} judge_object = new ${type}(${words});`,
    };
  },

  step(routine, { method, call }) {
    const { contract: { changes }, replyNodes } = call;
    const { name, owner, scope, isStatic, at } = routine;
    if (routine.isPrivate) {
      call.refuse({ at, cause: `${name} is private`, fix: "Put public: before it." });
    }
    const unfit = unfitParameter(routine, { parameters: method.parameters, call });
    if (unfit) call.refuse({ at, cause: unfit, fix: `Write ${headingOf(method)}.` });
    const { reading, words } = passing(routine, { parameters: method.parameters, kept: changes });
    const before = !owner ? scope : isStatic ? `${scope}${owner}::` : "judge_object->";
    const called = `${before}${name}(${words})`;
    const nodes = replyNodes?.name ?? "void";
    if (changes !== undefined) {
      return `${reading} (void)${called}; judge_values::write<${nodes}>(judge_${changes});`;
    }
    if (!method.returns) return `${reading} (void)${called}; judge_write_string('n', "void");`;
    return `${reading} judge_values::reply<${nodes}>([&] { return ${called}; });`;
  },
};

/** Whether `using namespace std` would make a name ambiguous, in a file that does without it. */
function keepsApartFromStd({ code, variables, records }: Declarations): boolean {
  return code.includes("std::") &&
    [...variables, ...records.keys()].some((name) => LIBRARY_NAME.test(name));
}

function unfitParameter(
  routine: Routine,
  { parameters, call }: { parameters: Parameter[]; call: Call },
): string | undefined {
  for (const [at, { name, type }] of parameters.entries()) {
    const written = routine.parameters[at].type;
    const made = innermostName(written);
    const isOwnClass = call.declarations.records.has(made) &&
      !call.nodes.some((nodes) => nodes.name === made);
    if (isOwnClass || !holds(written, type)) {
      return `${routine.name} cannot take ${name} as ${written}`;
    }
  }
}

/** The statements that read the arguments, and the list that passes them: all but `kept` by moving. */
function passing(
  routine: Routine | undefined,
  { parameters, kept, storage = "" }: { parameters: Parameter[]; kept?: number; storage?: string },
): { reading: string; words: string } {
  const types = parameters.map(({ type }, at) => {
    const written = routine!.parameters[at].type;
    const customary = typeOf(type).replace(/\b(?=vector|string)/g, "std::");
    return /\bauto\b/.test(written) ? `${customary}&` : written;
  });
  const reading = types.map((type, at) =>
    `${storage} auto judge_${at} = judge_values::read<judge_values::Plain<${type}>>();`
  );
  const words = types.map((type, at) =>
    at === kept && !type.endsWith("&&") ? `judge_${at}` : `std::forward<${type}>(judge_${at})`
  );
  return { reading: reading.join(" "), words: words.join(", ") };
}
