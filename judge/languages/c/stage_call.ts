/**
 * A call in C or C++ is one translation unit: the customary headers, the attempt, and the glue. It is
 * linked with the host, which is compiled once for each compiler.
 */
import { basename, dirname, join, resolve } from "node:path";
import { build } from "../../build/build.ts";
import { BuildFailure } from "../../build/build_failure.ts";
import { isSmallFile } from "../../build/dependencies.ts";
import type { Staging } from "../../build/staging.ts";
import { nodeKindOf } from "../../signature/contract.ts";
import { UserError } from "../../support/errors.ts";
import { readText } from "../../support/files.ts";
import { encode } from "../../support/text.ts";
import { KNOWN_TOOLS } from "../built_in.ts";
import type { Source, StageOptions } from "../language.ts";
import { type Declarations, declarationsOf, type Routine } from "./declarations.ts";
import type { Call, GlueLanguage } from "./glue_language.ts";
import { CUSTOMARY_NODES, type NodeClass, nodeClassesOf } from "./node_classes.ts";
import { SOURCE_KIND } from "./source_kind.ts";
import { quotedIncludes } from "./source_scan.ts";
import { GLUE_SUFFIX } from "./without_glue.ts";

const HOST = join(import.meta.dirname!, "host/judge_host");
const HOST_OBJECT = "./judge_host.o";

export async function stageCall(
  source: Required<Source>,
  { glue, ...options }: StageOptions & { glue: GlueLanguage },
): Promise<Staging> {
  const { path, text } = source;
  const call = callIn(source);
  const { code } = call.declarations;
  // After an open brace, the compiler would blame the glue for what it then finds.
  const isWhole = code.split("{").length === code.split("}").length;
  const glueMark = lineMark(lineAt(text, call.routines[0].at), path + GLUE_SUFFIX);
  const unit = [
    ...glue.prelude(call),
    "#define main(...) judge_attempt_main(__VA_ARGS__)",
    lineMark(1, path),
    guarded(text, { code, openEnded: glue.mustReturn(call) }),
    // The `struct` makes a compiler say so if the attempt's last class lacks its semicolon.
    ...isWhole ? ["", "#undef main", glueMark, `struct judge_end; ${main(call, glue)}`] : [],
  ];
  const copy = `./judge_call.${glue.extension}`;
  const files = { [copy]: unit.join("\n") };
  for (const header of [`${HOST}.h`, ...glue.headers]) files[basename(header)] = readText(header);
  const entry = ["-iquote", dirname(path), copy, "-x", "none", HOST_OBJECT];
  return { files, copy, entry, prebuilt: [await hostFolder(options)] };
}

async function hostFolder({ language, context }: StageOptions): Promise<string> {
  if (!language.build) {
    throw new UserError(
      `Calling a function in ${language.name} needs a compiler. Give its row in languages.json a "build".`,
    );
  }
  const path = `${HOST}.c`;
  const built = await build({ path, text: readText(path) }, {
    toolchain: {
      ...language,
      build: language.build.map((word) => word.replace("{binary}", HOST_OBJECT)),
      run: ["{build}"],
    },
    staging: { files: {}, entry: ["-w", "-c", path], imports: [`${HOST}.h`] },
    kind: { ...SOURCE_KIND, findable: () => [] },
    known: KNOWN_TOOLS,
    // It is the judge's own code.
    context: { ...context, sandbox: false },
  });
  return built.command(0)[0];
}

function callIn({ path, text, callee }: Required<Source>): Call {
  const { contract, className, definitions } = callee;
  const declarations = declarationsOf(text, headersOf({ path, text }));
  const routines = definitions.map(({ details }) =>
    declarations.routines.find(({ at }) => at === (details as Routine).at)!
  );
  const refuse: Call["refuse"] = ({ at, cause, fix }) => {
    throw new BuildFailure(`${path}:${lineAt(text, at)}: ${cause}`, fix);
  };
  const nodes = nodeClassesOf(contract, { routines, declarations });
  for (const { name, lacks } of nodes.filter(({ lacks }) => lacks)) {
    const fix = "Add it, or remove your own class of nodes and use the one that `start` describes.";
    refuse({ at: routines[0].at, cause: `${name} has no field called ${lacks}`, fix });
  }
  const replyKinds = contract.methods.map(({ parameters, returns }) =>
    nodeKindOf(contract.changes === undefined ? returns : parameters[contract.changes].type)
  );
  const replyNodes = nodes.find(({ kind }) => replyKinds.includes(kind));
  return { contract, className, routines, declarations, nodes, replyNodes, refuse };
}

/** What the user's own headers declare, which may be the nodes. */
function headersOf(source: Source): Declarations {
  const seen = new Set<string>();
  const textsOf = ({ path, text }: Source): string[] =>
    quotedIncludes(text).flatMap((name) => {
      const header = resolve(dirname(path), name);
      if (seen.has(header) || !/\.(h|hpp|hh|inc)$/i.test(name) || !isSmallFile(header)) return [];
      seen.add(header);
      const own = readText(header);
      return [...textsOf({ path: header, text: own }), own];
    });
  return declarationsOf(textsOf(source).join("\n"));
}

function lineAt(text: string, at: number): number {
  return text.slice(0, at).split("\n").length;
}

function lineMark(line: number, path: string): string {
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, "0")}`;
  const escaped = path.replace(/[^\w ./-]+/g, (odd) => Array.from(encode(odd), octal).join(""));
  return `#line ${line} "${escaped}"`;
}

/** Falling off the end of a function is undefined, and would show as a crash or an endless loop. */
function guarded(
  text: string,
  { code, openEnded }: Pick<Declarations, "code" | "openEnded">,
): string {
  let [result, from] = ["", 0];
  for (const { name, end } of openEnded) {
    // The compiler is to report an unfinished statement as it was written.
    if (code[end] !== "}" || !/[;{}]/.test(code.slice(from, end).trimEnd().at(-1)!)) continue;
    result += `${text.slice(from, end)}judge_no_return("${name}");`;
    from = end;
  }
  return result + text.slice(from);
}

function main(call: Call, glue: GlueLanguage): string {
  const { contract, routines, nodes, replyNodes } = call;
  const { declared, made } = glue.object(call);
  const kinds = [...new Set([replyNodes ?? [], nodes].flat())].map(({ kind }) =>
    `{"${kind}", judge_make_${kind}, judge_link_${kind}, judge_show_${kind}}, `
  );
  const steps = contract.methods.map((method, at) =>
    `case ${at}: { ${glue.step(routines[at], { method, call })} } break;`
  );
  return `${declared}
    ${nodes.map((each) => nodeFunctions(each, { call, glue })).join(" ")}
    judge_count main(void) {
      static const JudgeNodes judge_kinds[] = {${kinds.join("")}{0, 0, 0, 0}};
      judge_start(judge_kinds, ${Number(contract.copy ?? false)});
      for (;;) switch (judge_step()) { case -1: { ${made} } break; ${steps.join(" ")} }
    }`.replace(/\s+/g, " ");
}

function nodeFunctions(
  nodes: NodeClass,
  { call, glue }: { call: Call; glue: GlueLanguage },
): string {
  const { kind, valueField } = nodes;
  const type = glue.nodeType(nodes, call);
  const links = kind === "graph" ? [] : CUSTOMARY_NODES[kind].links;
  const linked = links.map((link, at) => `if (field == ${at}) node->${link} = to;`);
  const shown = links.map((link) => `judge_show_target(node->${link});`);
  if (kind === "graph") {
    const { add, count } = glue.neighbors;
    linked.push(add);
    shown.push(`judge_show_count(${count});
      for (judge_count at = 0; at < (judge_count)${count}; at++) judge_show_target(node->neighbors[at]);`);
  }
  return `static void *judge_make_${kind}(long long value) {
      ${type} *node = ${glue.newNode(type)}; node->${valueField} = value; return node;
    }
    static void judge_link_${kind}(void *from, judge_count field, void *target) {
      ${type} *node = (${type} *)from, *to = (${type} *)target; (void)field; ${linked.join(" ")}
    }
    static void judge_show_${kind}(void *from) {
      ${type} *node = (${type} *)from; judge_show_value(node->${valueField}); ${shown.join(" ")}
    }`;
}
