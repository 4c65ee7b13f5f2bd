import { ensure, type ValidateArgs } from "@judge";

/** A walk with a stack pushes a tree's nodes in preorder, and pops them in inorder. */
export function validate(
  { values }: ValidateArgs<{ preorder: number[]; inorder: number[] }>,
): void {
  const { preorder, inorder } = values!;
  const waiting: number[] = [];
  let popped = 0;
  for (const value of preorder) {
    waiting.push(value);
    for (; waiting.length > 0 && waiting.at(-1) === inorder[popped]; popped++) waiting.pop();
  }
  ensure(waiting.length === 0, "preorder and inorder must be those of one tree");
}
