import type { Context } from "../support/context.ts";
import { launcherKind } from "./lane.ts";
import { sandboxProblem } from "./sandbox.ts";

export interface Protection {
  name: string;
  works: boolean;
  detail: string;
}

/** What the judge can enforce and measure on this machine. */
export async function protections(context: Context): Promise<Protection[]> {
  const kind = launcherKind(context);
  const either = (name: string, [yes, no]: [string, string]): Protection => {
    const works = name === "processes" ? kind === "linux" : kind !== "unmeasured";
    return { name, works, detail: works ? yes : no };
  };
  const problem = await sandboxProblem(context);
  return [
    either("time", [
      "limited and measured as CPU time",
      "limited by the wall clock; CPU time is not measured",
    ]),
    either("memory", [
      "limited and measured at its peak",
      "checked ten times a second; the peak is not measured",
    ]),
    either("processes", [
      "all that an attempt starts are ended",
      "an attempt's process group is ended; a daemon escapes",
    ]),
    { name: "output", works: true, detail: "limited to 64 MiB" },
    {
      name: "sandbox",
      works: problem === undefined,
      detail: problem ?? "--sandbox hides the network, your files and the answers",
    },
  ];
}
