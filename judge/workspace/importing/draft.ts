import { dirname, join } from "node:path";
import { importedFolder } from "../../kata/imported.ts";
import type { Context } from "../../support/context.ts";
import { ignoringErrors } from "../../support/errors.ts";
import { isFolder, remove } from "../../support/files.ts";

/** A kata on its way into the workspace. It appears whole, by one rename, or leaves nothing behind. */
export class Draft implements Disposable {
  readonly folder: string;
  readonly #target: string;
  /** The folders that were made to hold it, innermost first. */
  readonly #made: string[] = [];

  constructor(name: string, context: Context) {
    const home = importedFolder(context);
    for (let folder = home; !isFolder(folder); folder = dirname(folder)) this.#made.push(folder);
    this.#target = join(home, name);
    this.folder = join(home, `.${crypto.randomUUID().slice(0, 8)}.draft`, name);
    Deno.mkdirSync(this.folder, { recursive: true });
  }

  /** Where to write the file `name`, with its folder made. */
  pathFor(name: string): string {
    const path = join(this.folder, name);
    Deno.mkdirSync(dirname(path), { recursive: true });
    return path;
  }

  /** Returns the kata's folder. A rename never replaces a folder that holds anything. */
  publish(): string {
    Deno.renameSync(this.folder, this.#target);
    return this.#target;
  }

  [Symbol.dispose](): void {
    remove(dirname(this.folder));
    // One that holds something stays.
    for (const folder of this.#made) ignoringErrors(() => Deno.removeSync(folder));
  }
}
