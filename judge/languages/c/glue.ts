import { innermost, nodeKindOf, type ValueType } from "../../signature/contract.ts";
import { bindingOf, isText, rankOf, type Slot } from "./binding.ts";
import { classFunctions } from "./class_functions.ts";
import { createHeading, headingOf, NODES } from "./customary.ts";
import type { Routine } from "./declarations.ts";
import type { Call, GlueLanguage } from "./glue_language.ts";
import { CUSTOMARY_NODES, kindsToDefine } from "./node_classes.ts";
import { isVoid, type WrittenType, writtenType } from "./written_type.ts";

const HEADERS =
  "assert ctype errno float inttypes limits math stdarg stdbool stddef stdint stdio stdlib string time";

export const glue: GlueLanguage = {
  extension: "c",
  headers: [],

  prelude({ contract, declarations }) {
    const { code, routines, variables, aliases } = declarations;
    // The headers declare these under other names, so that the attempt's own win.
    const own = [...new Set([...routines.map(({ name }) => name), ...variables])];
    if (aliases.has("bool") || own.includes("bool")) own.push("bool");
    const nodes = kindsToDefine(contract, declarations).map((kind) => {
      const { name } = CUSTOMARY_NODES[kind];
      return NODES[kind] + (aliases.has(name) ? "" : ` typedef struct ${name} ${name};`);
    });
    return [
      ...own.map((name) => `#define ${name} judge_hidden_${name}`),
      ...HEADERS.split(" ").map((name) => `#include <${name}.h>`),
      ...own.map((name) => `#undef ${name}`),
      '#include "judge_host.h"',
      '#line 1 "<defined by the judge>"',
      ...code.includes("UT_hash_handle") ? ['#include "uthash.h"'] : [],
      ...nodes,
    ];
  },

  // C lets a function end without a value, as long as nobody uses it.
  mustReturn({ contract, declarations, routines }) {
    const used = routines.filter((_, at) => contract.methods[at].returns);
    const { create } = classFunctions(declarations, contract);
    const names = [...used, create].map((routine) => routine?.name);
    return declarations.openEnded.filter(({ name, returns }) =>
      names.includes(name) && !isVoid(returns)
    );
  },

  nodeType: ({ name }, { declarations: { aliases } }) =>
    aliases.get(name) === name ? name : `struct ${name}`,
  newNode: (type) => `__builtin_calloc(1, sizeof(${type}))`,
  neighbors: {
    add:
      `node->neighbors = __builtin_realloc(node->neighbors, (node->numNeighbors + 1) * sizeof to);
      node->neighbors[node->numNeighbors++] = to;`,
    count: "node->numNeighbors",
  },

  object(call) {
    const { contract, className, declarations, routines } = call;
    if (!className) return { declared: "", made: "" };
    const { create } = classFunctions(declarations, contract);
    const fix = `Write ${createHeading(contract)}.`;
    if (!create) {
      return call.refuse({ at: routines[0].at, cause: `no function creates a ${className}`, fix });
    }
    const slots = bindingOf(create, contract.parameters) ?? refuseTypes(create, { call, fix });
    const { reading, words } = passing(slots);
    const made = `${reading} judge_object = ${create.name}(${words.join(", ")});`;
    return { declared: "static void *judge_object;", made };
  },

  step(routine, { method, call }) {
    const { contract, className } = call;
    const fix = `Write ${headingOf(method, contract)}.`;
    const slots = bindingOf({ ...routine, owner: className }, method.parameters) ??
      refuseTypes(routine, { call, fix });
    const { reading, words } = passing(slots);
    const called = `${routine.name}(${
      [...className ? ["judge_object"] : [], ...words].join(", ")
    })`;
    if (contract.changes !== undefined) {
      const { type } = method.parameters[contract.changes];
      const slot = slots.find(({ argument }) => argument === contract.changes)!;
      const written = { from: `judge_${slot.argument}`, rank: rankOf(type), type, call };
      return `${reading} ${called}; ${writing(slot.type, written)}`;
    }
    if (!method.returns || isVoid(routine.returns)) {
      return `${reading} ${called}; judge_write_string('n', "void");`;
    }
    const rank = slots.filter(({ argument }) => argument < 0).length;
    const { pointers, scalar } = writtenType(routine.returns);
    if (rank < rankOf(method.returns) && pointers - (scalar === "char" || !scalar ? 1 : 0) > rank) {
      const cause = `${routine.name} has no parameter for the size of what it returns`;
      call.refuse({ at: routine.at, cause, fix });
    }
    const reply = writing(routine.returns, {
      from: "judge_reply",
      rank,
      type: method.returns,
      call,
    });
    return `${reading} __auto_type judge_reply = ${called}; ${reply}`;
  },
};

function refuseTypes({ name, at }: Routine, { call, fix }: { call: Call; fix: string }): never {
  return call.refuse({ at, cause: `the parameters of ${name} do not fit its arguments`, fix });
}

/** An item's `form` and `size`, as judge_host.h has them. */
function itemOf({ name, scalar }: WrittenType): string {
  if (!scalar) return "'@', sizeof(void *)";
  const isUnsigned = scalar === "integer" && /^(u|size_t)|unsigned/.test(name);
  return `'${isUnsigned ? "u" : scalar[0]}', sizeof(${name})`;
}

/** The statements that read the arguments, and the words that pass them. */
function passing(slots: Slot[]): { reading: string; words: string[] } {
  const count = slots.find(({ role }) => role === "returnCount");
  const reading = slots.filter(({ role }) => role === "value").map(({ type, argument }) => {
    const [name, written] = [`judge_${argument}`, writtenType(type)];
    const rank = written.pointers - (written.scalar ? 0 : 1);
    if (!written.scalar && rank === 0) return `void *${name} = judge_read_node();`;
    const reader = written.scalar === "decimal" ? "double" : "integer";
    if (rank === 0) return `${written.name} ${name} = judge_read_${reader}();`;
    return `judge_count ${name}_count, *${name}_counts = 0; void *${name} = judge_read_array(
      ${itemOf(written)}, ${rank}, &${name}_count, ${rank > 1 ? `&${name}_counts` : 0});`;
  });
  if (count) {
    const { name } = writtenType(count.type);
    reading.push(`${name} judge_reply_count = 0; judge_count *judge_reply_counts = 0;`);
  }
  const words = slots.map(({ role, argument }) =>
    ({
      value: `judge_${argument}`,
      count: `judge_${argument}_count`,
      counts: `judge_${argument}_counts`,
      columns: `judge_${argument}_counts[0]`,
      returnCount: "&judge_reply_count",
      returnCounts: "&judge_reply_counts",
    })[role]
  );
  return { reading: reading.join(" "), words };
}

/** Writes the variable `from`, which has sizes for `rank` levels of lists, and should be a `type`. */
function writing(
  text: string,
  { from, rank, type, call }: { from: string; rank: number; type: ValueType; call: Call },
): string {
  const written = writtenType(text);
  const { name, scalar } = written;
  const pointers = written.pointers - rank;
  const isNode = pointers === 1 && nodeKindOf(type) && name === call.replyNodes?.name;
  const isString = pointers === 1 && (scalar === "char" || (isText(type) && /char$/.test(name)));
  if (!isNode && !isString && (pointers !== 0 || !scalar)) {
    return `(void)${from}; judge_write_string('o', "a value of type ${
      text.replace(/["\\]/g, "")
    }");`;
  }
  // In C, an integer is a truth value too.
  const isTruth = innermost(type) === "bool" && scalar === "integer";
  const item = isString
    ? "'s', sizeof(char *)"
    : itemOf(isTruth ? { ...written, scalar: "bool" } : written);
  const rest = rank === 0 ? `&${from}, 0, 0` : `${from}, ${from}_count, ${from}_counts`;
  return `judge_write_array(${item}, ${rank}, ${rest});`;
}
