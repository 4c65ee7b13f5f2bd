import { join } from "node:path";
import { type Rig, ROOT } from "./rig.ts";

/** The release that speed is compared with. */
export const BASELINE = "6878c47";

/** A version of the judge, with a workspace of its own. */
export class Checkout {
  readonly root: string;
  readonly workspace: string;

  static current(rig: Rig): Checkout {
    return new Checkout(ROOT, join(rig.folder, "attempts"));
  }

  static async baseline(rig: Rig): Promise<Checkout> {
    const root = join(rig.folder, BASELINE);
    Deno.mkdirSync(root);
    await rig.succeed(["git", "-C", ROOT, "archive", `--output=${root}.tar`, BASELINE]);
    await rig.succeed(["tar", "-xf", `${root}.tar`, "-C", root]);
    return new Checkout(root, `${root}-attempts`);
  }

  private constructor(root: string, workspace: string) {
    this.root = root;
    this.workspace = workspace;
  }

  withWorkspace(workspace: string): Checkout {
    return new Checkout(this.root, workspace);
  }

  /** The command line `deno task judge ...words`. */
  task(...words: string[]): string[] {
    const task = [Deno.execPath(), "task", "--quiet", "--config", join(this.root, "deno.json")];
    return ["env", `JUDGE_WORKSPACE=${this.workspace}`, ...task, "judge", ...words];
  }
}
