import { outlineOf } from "../common/outline.ts";
import type { Definition } from "../language.ts";

const FUNCTION = /^def\s+([^\s([]+)\s*(?:\[\d+\]\s*)?\((\d+)\)/;
const CLASS = /^class\s+([^\s([:]+)\s*(?:\[\d+\]\s*)?(?:\((\d+)\))?/;
const ASSIGNMENT = /^(\w+) *(?::[^=]*)?=(?!=) *(?:lambda\b([^:]*):)?/;
/** A statement that runs nothing of the attempt's. */
const INERT = /^((def|async|class|pass|sys\.setrecursionlimit)\b|@|[" ]+$)/;
/** Any other module may be a program of the user's. */
const INERT_IMPORT =
  /^(from|import) +(__future__|bisect|collections|functools|heapq|itertools|math|sys|typing)( +import .*)?$/;

export interface Contents {
  definitions: Definition[];
  /** For each class, its parents as they are written. */
  classes: Map<string, string[]>;
  runsCode: boolean;
}

/** A name that is only assigned counts as a function if it is `wanted`. */
export function contentsOf(code: string, wanted: (name: string) => boolean): Contents {
  const { text, groups } = outlineOf(code.replace(/\\\n/g, " "));
  const free: Definition[] = [];
  const methods = new Map<string, Definition[]>();
  const classes = new Map<string, string[]>();
  let [owner, memberIndent]: [string?, number?] = [];
  let [decorators, runsCode] = ["", false];
  for (const line of text.split("\n")) {
    const statement = line.trim();
    if (!statement) continue;
    const indent = line.length - line.trimStart().length;
    if (indent === 0) owner = memberIndent = undefined;
    else if (!owner || indent !== (memberIndent ??= indent)) continue;
    const [, className, bases] = indent === 0 && CLASS.exec(statement) || [];
    const [, defined, list] = FUNCTION.exec(statement) ?? [];
    const [, assigned, lambda] = ASSIGNMENT.exec(statement) ?? [];
    const name = defined ?? assigned;
    if (className) {
      // A class that is defined again loses the methods that it had.
      owner = className;
      classes.set(owner, groups[Number(bases)]?.match(/[\w.]+/g) ?? []);
      methods.set(owner, []);
    } else if (
      name && !/^__\w+__$/.test(name) && (defined || lambda !== undefined || wanted(name))
    ) {
      const parameters = defined ? outlineOf(groups[Number(list)]).text : lambda;
      (owner ? methods.get(owner)! : free).push(
        definitionOf(name, { owner, parameters, decorators }),
      );
    }
    decorators = statement.startsWith("@") ? decorators + statement : "";
    runsCode ||= indent === 0 && !INERT.test(statement) && !INERT_IMPORT.test(statement) &&
      (!assigned || (lambda === undefined && /[\w)\]] *\(/.test(statement)));
  }
  return { definitions: free.concat([...methods.values()].flat()), classes, runsCode };
}

function definitionOf(
  name: string,
  { owner, parameters, decorators }: { owner?: string; parameters?: string; decorators: string },
): Definition {
  const isStatic = /@(static|class)method\b/.test(decorators);
  const definition = { name, owner, isStatic, isPrivate: name.startsWith("_") };
  if (parameters === undefined) return definition;
  const all = parameters.replace(/\blambda\b[^:]{0,200}:/g, "").split(",").map((each) =>
    each.trim()
  ).filter((each) => each && each !== "/");
  const star = all.findIndex((each) => each.startsWith("*"));
  const bound = owner && !decorators.includes("@staticmethod") ? 1 : 0;
  const positional = (star < 0 ? all : all.slice(0, star)).slice(bound);
  const least = positional.filter((each) => !each.includes("=")).length;
  const most = /^\* *\w/.test(all[star] ?? "") ? Infinity : positional.length;
  // A decorator may supply arguments, or take others.
  const isLenient = /@(?!(static|class)method\b)/.test(decorators);
  const lacksSelf = bound > 0 && !isStatic && !/^(self\b|\*)/.test(all[0] ?? "*");
  return { ...definition, arity: [least, most], isLenient, details: { lacksSelf } };
}
