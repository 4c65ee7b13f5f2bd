import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ beginWord: string; endWord: string }>): void {
  ensure(values!.beginWord !== values!.endWord, "beginWord and endWord are the same");
}
