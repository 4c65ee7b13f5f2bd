/** Time against size on logarithmic axes, where a power is a straight line and its slope shows. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withCommas } from "../../../../support/text.ts";
import { duration } from "../../../../support/units.ts";
import type { ShownCurve } from "../../../protocol.ts";

const HEIGHT = 196;
const MARGIN = { left: 58, right: 24, top: 10, bottom: 38 };

interface Axis {
  place(value: number): number;
  ticks: number[];
}

function logAxis(values: number[], [from, to]: [number, number]): Axis {
  const low = Math.log10(Math.min(...values) / 1.5);
  const high = Math.log10(Math.max(...values) * 1.5);
  const steps = high - low > 2.5 ? [1] : high - low > 1.5 ? [1, 3] : [1, 2, 5];
  const ticks: number[] = [];
  for (let power = Math.floor(low); power <= high; power++) {
    ticks.push(...steps.map((step) => Number(`${step}e${power}`)));
  }
  return {
    place: (value) => from + (to - from) * (Math.log10(value) - low) / (high - low),
    ticks: ticks.filter((tick) => tick >= 10 ** low && tick <= 10 ** high),
  };
}

const compact = new Intl.NumberFormat("en", { notation: "compact" });

export function GrowthChart({ curves }: { curves: ShownCurve[] }): VNode {
  const figure = useRef<HTMLElement>(null);
  // Drawn at its real width, so that its labels keep their size on a phone.
  const width = useSignal(600);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => width.value = contentRect.width);
    observer.observe(figure.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <figure class="growth" ref={figure}>
      <figcaption>
        {curves.map(({ label, name, measurements }, at) => (
          <div key={label} class={`wrapping-row legend curve-${at}`}>
            <span>{label}</span>
            <strong>
              {name?.replace("^2", "²").replace("^3", "³").replace("^n", "ⁿ") ?? "unclear"}
            </strong>
            <small>{measurements}</small>
          </div>
        ))}
      </figcaption>
      {curves.some(({ points }) => points.length > 0) && (
        <Plot curves={curves} width={width.value} />
      )}
    </figure>
  );
}

function Plot({ curves, width }: { curves: ShownCurve[]; width: number }): VNode {
  const points = curves.flatMap((curve) => curve.points);
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = logAxis(points.map(({ size }) => size), [MARGIN.left, right]);
  const y = logAxis(points.map(({ ms }) => ms), [bottom, MARGIN.top]);
  return (
    <svg width="100%" height={HEIGHT} role="img" aria-label="CPU time against input size">
      {y.ticks.map((ms) => (
        <g key={ms} transform={`translate(0 ${y.place(ms)})`}>
          <line x1={MARGIN.left} x2={right} />
          <text x={MARGIN.left - 8} y={4} text-anchor="end">
            {ms < 1000 ? `${ms} ms` : duration(ms)}
          </text>
        </g>
      ))}
      {x.ticks.map((size) => (
        <g key={size} transform={`translate(${x.place(size)} 0)`}>
          <line y1={MARGIN.top} y2={bottom} />
          <text y={bottom + 16} text-anchor="middle">{compact.format(size)}</text>
        </g>
      ))}
      <text x={(MARGIN.left + right) / 2} y={HEIGHT - 4} text-anchor="middle">
        input size n, against CPU time less start-up
      </text>
      {curves.map(({ label, points }, at) => (
        <g key={label} class={`curve-${at}`}>
          <polyline
            points={points.map(({ size, ms }) => `${x.place(size)},${y.place(ms)}`).join(" ")}
          />
          {points.map(({ size, ms }) => (
            <circle key={size} cx={x.place(size)} cy={y.place(ms)} r={4}>
              <title>{`${label}: ${duration(ms)} at n = ${withCommas(size)}`}</title>
            </circle>
          ))}
        </g>
      ))}
    </svg>
  );
}
