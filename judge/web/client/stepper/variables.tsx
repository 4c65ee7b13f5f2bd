import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { harmless } from "../../../check/visible.ts";
import {
  type Drawn,
  drawnVariables,
  type Viewpoint,
} from "../../../coach/trace/drawn_variables.ts";
import type { Figure } from "../../../signature/figure.ts";
import { ValueView } from "../values/value_view.tsx";

/** Small values stand side by side at the top, and each drawing has a row of its own. */
export function Variables(viewpoint: Viewpoint): VNode {
  const all = drawnVariables(viewpoint);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    box.current!.querySelector(".large [data-mark]")?.scrollIntoView({ block: "nearest" });
  }, [viewpoint.moment]);
  const isSmall = ({ figure }: Drawn): boolean => figure.kind === "scalar";
  const list = (some: Drawn[], className: string): VNode | false =>
    some.length > 0 && (
      <dl class={className}>{some.map((each) => <Variable key={each.name} {...each} />)}</dl>
    );
  return (
    <section ref={box} class="variables" aria-labelledby="stepper-variables" tabIndex={0}>
      <h3 id="stepper-variables">Variables</h3>
      {list(all.filter(isSmall), "small")}
      {list(all.filter((each) => !isSmall(each)), "large")}
      {all.length === 0 && <p class="muted">None yet.</p>}
    </section>
  );
}

function Variable({ name, figure, list, isResult }: Drawn): VNode {
  return (
    <div class={isResult ? "result" : undefined} data-name={name}>
      <dt>{harmless(name)}</dt>
      <dd>
        <Drawing figure={figure} />
        {list && <Drawing figure={list} />}
      </dd>
    </div>
  );
}

/** Most steps leave most drawings as they are. */
function Drawing({ figure }: { figure: Figure }): VNode {
  return useMemo(() => <ValueView figure={figure} />, [JSON.stringify(figure)]);
}
