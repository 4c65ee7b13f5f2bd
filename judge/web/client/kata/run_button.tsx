import type { VNode } from "preact";
import { Icon } from "../shared/icon.tsx";
import { singleClick } from "./single_click.ts";
import type { Bench } from "./state/bench.ts";
import type { JobName } from "./state/job.ts";

export const RUN_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl Enter";

/** Starts a job, and while that runs, stops it. The key goes to the job whose panel is open. */
export function RunButton(
  { bench, job, label }: { bench: Bench; job: JobName; label: string },
): VNode {
  const isRunning = bench.jobs[job].status.value !== "";
  const hasKey = bench.panel.value === job;
  return (
    <button
      type="button"
      class={`run-button ${hasKey && !isRunning ? "primary" : ""}`}
      onClick={singleClick(() => isRunning ? bench.jobs[job].stop() : bench.run(job))}
    >
      {/* The label keeps its room, or a double click would end on the button's neighbour. */}
      <span class="row label">
        <Icon name="run" />
        {label}
        {hasKey && <span class="key" aria-hidden="true">{RUN_KEY}</span>}
      </span>
      {isRunning && (
        <span class="row stop">
          <Icon name="stop" />Stop
        </span>
      )}
    </button>
  );
}
