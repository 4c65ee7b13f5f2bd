import type { Kata } from "../kata/kata.ts";
import type { Language } from "../languages/language.ts";
import { languageOf } from "../languages/language_table.ts";

export interface Model {
  path: string;
  language: Language | undefined;
}

/** A kata's model solutions, the reference first. */
export function modelsOf({ files, models = [] }: Kata, languages: Language[]): Model[] {
  return [...files.solution ? [files.solution] : [], ...models]
    .map((path) => ({ path, language: languageOf(path, languages) }));
}
