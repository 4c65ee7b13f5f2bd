import { dirname, join } from "node:path";
import { readBytes } from "../../support/files.ts";
import { Scratch } from "../subject.ts";

/** The reference and the files that it imports, copied with their layout, one of them changed. */
export class ReferenceCopy extends Scratch {
  /** The copy of the reference's own file. */
  readonly file: string;

  /** `sources` begins with the reference. */
  constructor(sources: string[], changed?: { file: string; source: string }) {
    super();
    for (const file of sources) {
      Deno.mkdirSync(this.path(dirname(file)), { recursive: true });
      if (file === changed?.file) Deno.writeTextFileSync(this.path(file), changed.source);
      else Deno.writeFileSync(this.path(file), readBytes(file));
    }
    this.file = join(this.folder, sources[0]);
  }
}
