/** JavaScript's starter, which has its types in comments. */
import type { Signature } from "../../signature/signature.ts";
import { layOut, nodeTypes } from "../common/dialect.ts";
import { header, typesIn } from "../common/function_starter.ts";
import type { Starter } from "../language.ts";
import {
  NODE_SHAPES,
  scriptBody,
  scriptParameters,
  scriptType,
  starter as typeScript,
} from "./starter.ts";

export const starter: Starter = { ...typeScript, typed };

function typed(signature: Signature): string {
  const nodes = {
    linked: `/** @typedef {${NODE_SHAPES.linked}} ListNode */`,
    tree: `/** @typedef {${NODE_SHAPES.tree}} TreeNode */`,
  };
  const parameters = scriptParameters(signature);
  return layOut([
    ...nodeTypes(nodes, typesIn(signature)),
    "/**",
    ...parameters.map(([name, type]) => ` * @param {${type}} ${name}`),
    ` * @returns {${scriptType(signature.returns)}}`,
    " */",
    ...header(["function solution", " {"], parameters.map(([name]) => name)),
    ...scriptBody(signature),
  ], "  ");
}
