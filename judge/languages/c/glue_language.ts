import type { Contract, Method } from "../../signature/contract.ts";
import type { Declarations, Routine } from "./declarations.ts";
import type { NodeClass } from "./node_classes.ts";

/** What the glue is to call. */
export interface Call {
  contract: Contract;
  className?: string;
  /** For each of the contract's methods. */
  routines: Routine[];
  declarations: Declarations;
  nodes: NodeClass[];
  /** The one among them that the replies are made of. */
  replyNodes?: NodeClass;
  /** Ends the build with one line about what is declared `at` that place. */
  refuse(fault: { at: number; cause: string; fix: string }): never;
}

/** What the glue of C and that of C++ spell differently. */
export interface GlueLanguage {
  extension: string;
  /** The paths of the judge's further headers. */
  headers: string[];
  /** The lines before the attempt. */
  prelude(call: Call): string[];
  /** The functions that are to say so when they reach their end without a `return`. */
  mustReturn(call: Call): Declarations["openEnded"];
  nodeType(nodes: NodeClass, call: Call): string;
  /** An expression for a new node, which may use `value`. */
  newNode(type: string): string;
  /** For `node` of a graph: a statement that adds the neighbour `to`, and how many it has. */
  neighbors: { add: string; count: string };
  /** What is declared before the steps, and the statements that make a new object. */
  object(call: Call): { declared: string; made: string };
  /** Statements that read a method's arguments, call it, and write its reply. */
  step(routine: Routine, options: { method: Method; call: Call }): string;
}
