/**
 * Puts calls to the recorder into a source. Text is only added, and no line end, so every line
 * keeps its number. Variables are read through closures, which see later changes too.
 */
import { parse } from "@babel/parser";
import { messageOf, UserError } from "../../../support/errors.ts";
import type { Source } from "../../language.ts";
import {
  type Binding,
  childrenOf,
  FUNCTION,
  hoistedBindings,
  lexicalBindings,
  namesIn,
  namesUsed,
  type Node,
} from "./bindings.ts";
import { CALL, type Layout } from "./layout.ts";

/** The function that code is in. */
interface Owner {
  start: number;
  parameters: string[];
  /** Absent at the top level. */
  used?: Set<string>;
}

/** Where in the source the walk is. */
interface Place {
  owner: Owner;
  bindings: Binding[];
  outer?: Place;
  /** The step with which a `for … of` around it goes on to its next lap. */
  nextLap?: string;
  /** The line of the branch or loop around it, which has had its step. */
  headLine?: number;
}

const IS_NO_STEP =
  /^(Function|Class|Import|TS|ExportAll|Empty|Block|Try|While|DoWhile|Labeled|ForStatement)/;
const HOLDS_FUNCTION = /^(Function|ArrowFunction|Class)Expression$/;

export function instrument({ path, text }: Source): Layout & { text: string } {
  let program: Node;
  try {
    program = parse(text, {
      sourceType: "unambiguous",
      plugins: /ts$/i.test(path) ? ["typescript"] : [],
      createParenthesizedExpressions: true,
      allowReturnOutsideFunction: true,
      attachComment: false,
      errorRecovery: true,
    }).program as unknown as Node;
  } catch (error) {
    throw new UserError(`${path} cannot be traced: ${messageOf(error)}.`);
  }
  const walk = new Walk(text);
  walk.program(program);
  return { text: walk.text, sites: walk.sites, scopes: walk.scopes };
}

/** Copies the source from its start to its end, and adds to it on the way. */
class Walk implements Layout {
  text = "";
  readonly sites: Layout["sites"] = [];
  readonly scopes: Layout["scopes"] = [];
  readonly #source: string;
  #copied = 0;

  constructor(source: string) {
    this.#source = source;
  }

  program(node: Node): void {
    const body = node.body as Node[];
    const bindings = [...hoistedBindings(node), ...lexicalBindings(body)];
    const place = { owner: { start: 0, parameters: [] }, bindings };
    for (const statement of body) this.#statement(statement, place);
    const line = body.at(-1)?.loc.end.line ?? 1;
    const site = this.#site(place, { line, at: Infinity });
    this.#add(this.#source.length, `\n;${CALL}.finish(${site});`);
  }

  #add(at: number, text: string): void {
    this.text += this.#source.slice(this.#copied, at) + text;
    this.#copied = Math.max(at, this.#copied);
  }

  /** The arguments that tell the recorder of a site: its number, and how to read its variables. */
  #site(place: Place, { line, at, name }: { line: number; at: number; name?: string }): string {
    const { owner } = place;
    const taken = new Set<string>();
    const [own, captured]: string[][] = [[], []];
    for (let scope: Place | undefined = place; scope; scope = scope.outer) {
      const isOwn = scope.owner === owner;
      // The file's own variables are those of the outermost frame.
      if (!isOwn && !scope.outer) break;
      const shown = scope.bindings.filter(({ name, from }) =>
        !taken.has(name) && (isOwn ? from <= at : owner.used!.has(name))
      );
      (isOwn ? own : captured).unshift(...shown.map(({ name }) => name));
      for (const { name } of scope.bindings) taken.add(name);
    }
    const names = [...new Set([...owner.parameters, ...own, ...captured])];
    this.sites.push({ line, names, name, parameters: owner.parameters.length });
    return `${this.sites.length - 1}, () => [${names.map((name) => `() => ${name}`).join(", ")}]`;
  }

  #step({ loc, start }: Node, place: Place, at = start): string {
    return `${CALL}.step(${this.#site(place, { line: loc.start.line, at })})`;
  }

  #inside(node: Node, inner: Pick<Place, "bindings" | "outer"> & Partial<Place>): Place {
    const place = { ...inner.outer!, ...inner };
    const [from, to] = [node.loc.start.line, node.loc.end.line];
    const names = place.bindings.map(({ name }) => name);
    if (names.length > 0) this.scopes.push({ from, to, start: place.owner.start, names });
    return place;
  }

  #statement(node: Node, place: Place): void {
    if (isStep(node) && node.loc.start.line !== place.headLine) {
      this.#add(node.start, `${this.#step(node, place)};`);
    }
    if (node.type === "ContinueStatement" && !node.label && place.nextLap) {
      this.#add(node.start, `${place.nextLap};`);
    }
    this.#visit(node, place);
  }

  /** The body of a branch or a loop, which may be a statement with no braces. */
  #body(node: Node, place: Place, { first = "", last = "" } = {}): void {
    this.#add(node.start, `{${first};`);
    this.#statement(node, place);
    this.#add(node.end, `;${last}}`);
  }

  #wrap(node: Node, place: Place, [before, after]: [string, string]): void {
    this.#add(node.start, before);
    this.#visit(node, place);
    this.#add(node.end, after);
  }

  /** `name` is what a function here would be called. */
  #visit(node: Node, place: Place, name?: string): void {
    if (FUNCTION.test(node.type)) return this.#function(node, place, name);
    const { body, test, argument, consequent, alternate } = node as Record<string, Node>;
    if (/^(If|While|For\w*)Statement$/.test(node.type)) {
      place = { ...place, headLine: node.loc.start.line };
    }
    switch (node.type) {
      case "BlockStatement":
      case "StaticBlock": {
        const statements = node.body as Node[];
        const inner = this.#inside(node, { outer: place, bindings: lexicalBindings(statements) });
        return statements.forEach((each) => this.#statement(each, inner));
      }
      case "IfStatement":
        this.#visit(test, place);
        this.#body(consequent, place);
        return alternate && this.#body(alternate, place);
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
        return this.#loop(node, place);
      case "ForOfStatement":
      case "ForInStatement": {
        const bindings = loopBindings(node.left as Node);
        const inner = this.#inside(node, { outer: place, bindings });
        const nextLap = this.#step(node, inner, body.start);
        for (const part of [node.left, node.right]) this.#visit(part as Node, place);
        return this.#body(body, { ...inner, bindings: [], outer: inner, nextLap }, {
          last: nextLap,
        });
      }
      case "LabeledStatement":
        if (/^For(Of|In)/.test(body.type) || body.init) {
          this.#add(node.start, `${this.#step(node, place)};`);
        }
        // A loop has to follow its label directly.
        return body.type === "ForStatement"
          ? this.#loop(body, place, true)
          : this.#visit(body, place);
      case "SwitchStatement": {
        this.#visit(node.discriminant as Node, place);
        const cases = node.cases as (Node & { consequent: Node[] })[];
        const bindings = lexicalBindings(cases.flatMap((each) => each.consequent));
        const inner = this.#inside(node, { outer: place, bindings });
        return cases.forEach(({ test, consequent }) => {
          if (test) this.#visit(test as Node, inner);
          for (const each of consequent) this.#statement(each, inner);
        });
      }
      case "CatchClause": {
        const bindings = namesIn(node.param as Node).map((name) => ({ name, from: 0 }));
        return this.#visit(body, this.#inside(node, { outer: place, bindings }));
      }
      case "ReturnStatement":
        if (argument) return this.#wrap(argument, place, [` ${CALL}.gives((`, "))"]);
        return this.#add(node.start, `${CALL}.gives();`);
      case "AwaitExpression":
      case "YieldExpression": {
        const how = node.type === "YieldExpression" && !node.delegate ? "yields" : "waits";
        this.#add(node.start, ` ${CALL}.resumes(`);
        if (argument) this.#wrap(argument, place, [` ${CALL}.${how}(`, ")"]);
        return this.#add(node.end, argument ? ")" : ` ${CALL}.yields())`);
      }
      case "ClassBody":
        this.#privateFields(node);
        break;
    }
    const label = (node.id ?? node.key ?? node.left) as Node | undefined;
    const isPassedOn = /^(Parenthesized|TSAs|ClassBody)/.test(node.type);
    const given = isPassedOn
      ? name
      : node.operator && node.operator !== "="
      ? undefined
      : nameOf(label);
    for (const child of childrenOf(node)) this.#visit(child, place, given);
  }

  /** Each lap has one step on the loop's own line. */
  #loop(node: Node, outer: Place, isLabelled = false): void {
    const { init, test, update, body } = node as Record<string, Node>;
    if (init && !isLabelled) this.#add(node.start, `${this.#step(node, outer)};`);
    const place = this.#inside(node, { outer, bindings: loopBindings(init), nextLap: undefined });
    const lap = update ?? test;
    const step = this.#step(lap ?? node, place, body.start);
    for (const part of childrenOf(node)) {
      if (part === body) this.#body(body, place, { first: lap ? "" : step });
      else if (part === lap) this.#wrap(part, place, [`${step}, `, ""]);
      else this.#visit(part, place);
    }
  }

  #function(node: Node, outer: Place, given?: string): void {
    const body = node.body as Node;
    const isBlock = body.type === "BlockStatement";
    for (const part of childrenOf(node)) if (part !== body) this.#visit(part, outer);
    const used = namesUsed(node);
    const hasThis = node.type !== "ArrowFunctionExpression" && used.has("this");
    const parameters = [...hasThis ? ["this"] : [], ...(node.params as Node[]).flatMap(namesIn)];
    const statements = isBlock ? body.body as Node[] : [];
    const bindings = [
      ...parameters.map((name) => ({ name, from: 0 })),
      ...isBlock ? hoistedBindings(body) : [],
      ...lexicalBindings(statements),
    ];
    const start = node.loc.start.line;
    const owner = { start, parameters, used };
    const place = this.#inside(node, { outer, owner, bindings, nextLap: undefined, headLine: 0 });
    const name = (node.kind === "constructor" ? given : nameOf((node.id ?? node.key) as Node)) ??
      given ?? "(anonymous)";
    const entry = this.#site(place, { line: start, at: body.start, name });
    const opening = `const ${CALL} = globalThis.${CALL}.enter(${entry}); try {`;
    const closing = `} catch (error) { throw ${CALL}.throws(error); } finally { ${CALL}.leave(); }`;
    if (!isBlock) {
      return this.#wrap(body, place, [`{${opening} return ${CALL}.gives(`, `);${closing}}`]);
    }
    this.#add((body.directives as Node[]).at(-1)?.end ?? body.start + 1, `;${opening}`);
    for (const statement of statements) this.#statement(statement, place);
    const end = this.#site(place, { line: body.loc.end.line, at: body.end });
    this.#add(body.end - 1, `;${CALL}.reach(${end});${closing}`);
  }

  /** Only code inside a class can read its `#fields`. */
  #privateFields(node: Node): void {
    const fields = (node.body as Node[])
      .filter((member) => member.type === "ClassPrivateProperty" && !member.static)
      .map(({ key }) => nameOf(key as Node))
      .map((name) => `...${name} in object ? [["${name}", object.${name}]] : []`);
    if (fields.length === 0) return;
    this.#add(node.start + 1, `static { ${CALL}.reveal(this, (object) => [${fields}]); }`);
  }
}

/** Definitions are no steps, and loops place their own. */
function isStep(node: Node): boolean {
  if (node.type.startsWith("Export")) {
    return (node.declaration as Node)?.type === "VariableDeclaration" &&
      isStep(node.declaration as Node);
  }
  const values =
    (node.declarations as Node[] | undefined)?.map(({ init }) => init as Node | null) ??
      [(node.expression as Node | undefined)?.right as Node | undefined];
  return !IS_NO_STEP.test(node.type) && !node.declare &&
    !values.every((value) => HOLDS_FUNCTION.test(value?.type ?? ""));
}

/** A loop counts as the scope even of a `var`, since the next loop puts that to another use. */
function loopBindings(head: Node | null | undefined): Binding[] {
  return lexicalBindings(head ? [{ ...head, kind: "let" }] : []);
}

function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "PrivateName") return `#${nameOf(node.id as Node)}`;
  return node?.type === "MemberExpression" ? nameOf(node.property as Node) : node?.name as string;
}
