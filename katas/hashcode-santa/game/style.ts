import { WORTH_COLOURS } from "./palette.ts";

export const STYLE = `
.santa {
  display: grid; grid-template-columns: minmax(0, 1fr) 340px; gap: 14px;
  height: 100%; min-height: 420px; padding: 12px 0 12px 14px; font-variant-numeric: tabular-nums;

  h1 { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  button { touch-action: manipulation; user-select: none; -webkit-user-select: none; }
  .stage { display: grid; grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr); gap: 7px; min-height: 0; }
  .gauges { display: grid; grid-template-columns: 136px 108px 136px minmax(0, 1fr); gap: 2px 8px; line-height: 1.25; }
  .gauges small { display: block; color: var(--muted); font-size: 12px; }
  .gauges b, .gauges small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .gauges b { display: block; font-size: 21px; }
  [data-part=score] { color: var(--good); }
  .bar { display: flex; height: 12px; margin-top: 8px; border-radius: 6px; overflow: hidden; background: var(--border); }
  [data-part=giftBar] { background: var(--good); }
  [data-part=carrotBar] { background: #ff8a1e; }
  [data-part=roomBar] { background: color-mix(in srgb, var(--accent) 28%, var(--panel)); }

  .map { position: relative; }
  canvas {
    position: absolute; width: 100%; height: 100%; border: 1px solid var(--border);
    border-radius: 12px; cursor: crosshair; touch-action: none;
  }
  canvas:focus-visible { outline: none; border-color: var(--accent); }
  .watching {
    position: absolute; top: 10px; left: 10px; display: flex; gap: 10px; align-items: center;
    max-width: calc(100% - 64px); margin: 0; padding: 4px 4px 4px 12px; font-size: 14px;
    border: 1px solid var(--accent); border-radius: 11px; background: var(--panel);
  }
  .watching span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .lenses { position: absolute; top: 10px; right: 10px; display: grid; gap: 5px; }
  .lenses button, .timeline button[title] { width: 34px; height: 34px; padding: 0; font-size: 17px; }
  .lenses svg { width: 15px; fill: none; stroke: currentColor; stroke-width: 1.5; }
  .advice { height: 1.4em; margin: 0; overflow: hidden; font-size: 14px; line-height: 1.4; text-align: center; }
  .timeline { display: flex; gap: 6px; align-items: center; }
  .timeline input { flex: 1; min-width: 0; }
  [data-part=replayLabel] { width: 3.4em; }
  [data-part=clock] { min-width: 7.5em; color: var(--muted); font-size: 13px; text-align: right; }

  aside { position: relative; display: flex; flex-direction: column; gap: 14px; overflow-y: auto; padding: 3px 14px 3px 3px; font-size: 14px; }
  .helm { display: flex; gap: 12px; }
  .pad { display: grid; grid-template: ". u ." 38px "l m r" 38px ". d ." 38px / 38px 38px 38px; gap: 3px; }
  .pad button { padding: 0; font-size: 17px; touch-action: none; }
  ${[..."ulmrd"].map((area, at) => `.pad :nth-child(${at + 1}) { grid-area: ${area}; }`).join("\n")}
  .pairs { display: grid; flex: 1; grid-template-columns: 1fr 1fr; gap: 5px; }
  .pairs button { justify-content: space-between; padding-inline: 9px; }
  .settings { display: grid; gap: 6px; }
  .settings label { display: grid; grid-template-columns: 68px minmax(0, 1fr); align-items: center; color: var(--muted); }
  .settings .check { display: flex; gap: 6px; }
  table { width: 100%; border-collapse: collapse; font-size: 13px; color: var(--muted); }
  td { padding: 4px 8px; border-top: 1px solid var(--border); }
  td:last-child { text-align: right; }
  tr.best { color: var(--text); }
  tr.flight { background: color-mix(in srgb, var(--good) 12%, transparent); color: var(--text); font-weight: 600; }
  .files { display: flex; flex-wrap: wrap; gap: 5px; }
  .files button { flex: 1 1 30%; }
  .files .main { border-color: var(--accent); background: var(--accent); color: var(--panel); }
  aside p { margin: 0; font-size: 13px; overflow-wrap: anywhere; }
  .news:not(:empty) { position: sticky; inset-block: 0; padding: 4px 10px; border-left: 3px solid var(--accent); background: var(--bg); }
  .news:empty { position: absolute; }
  .legend { color: var(--muted); }
  [data-part=ramp] { display: inline-block; width: 56px; height: 8px; border-radius: 4px; background: linear-gradient(90deg, ${WORTH_COLOURS}); }
  .kept { max-height: 250px; margin: 6px 0 0; padding: 0; overflow-y: auto; list-style: none; font-size: 13px; }
  .kept li { display: flex; flex-wrap: wrap; gap: 2px 4px; align-items: center; padding: 6px 3px; border-top: 1px solid var(--border); }
  .kept b { flex: 1; }
  .kept small { order: 1; width: 100%; color: var(--muted); font-size: 12px; }
  .kept button { min-height: 28px; padding: 0 6px; font-size: 12px; }
  summary { cursor: pointer; }
  dl { display: grid; grid-template-columns: auto 1fr; gap: 3px 10px; margin: 6px 0 0; font-size: 13px; }
  dd { margin: 0; color: var(--muted); }

  @media (max-width: 1100px) {
    .gauges { grid-template-columns: 1fr 1fr 1fr; }
    .advice { height: 2.8em; font-size: 13px; }
    .load { grid-column: 1 / -1; }
    .bar { height: 8px; margin-top: 4px; }
  }
  @media (max-width: 760px) {
    grid-template-columns: minmax(0, 1fr); gap: 8px; height: auto; padding: 8px 10px;
    .map { height: max(260px, 100dvh - 375px); }
    .gauges b { font-size: 18px; }
    aside { overflow: visible; padding: 0; }
    .news:not(:empty) { position: static; }
    .pad { grid-template-rows: repeat(3, 44px); grid-template-columns: repeat(3, 48px); }
    .pairs button { justify-content: center; }
    button kbd { display: none; }
    [data-part=clock] { min-width: 0; }
  }
  @media (max-width: 400px) {
    .advice { height: 4.2em; }
    .gauges small { white-space: normal; }
  }
}`;
