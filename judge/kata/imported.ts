import { dirname, join } from "node:path";
import type { Context } from "../support/context.ts";

export const IMPORTED = "imported";

/** Where `import` and `listen` put katas. */
export function importedFolder({ workspace }: Context): string {
  return join(workspace, IMPORTED);
}

export function isImported(folder: string, context: Context): boolean {
  return dirname(folder) === importedFolder(context);
}
