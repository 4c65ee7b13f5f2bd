import { SIDE } from "./pictures.ts";

const handle = (person: string, shape: string): string =>
  `<g id="beam-${person}" class="handle" tabindex="0" role="application">
    <circle class="grip" r="22"/>${shape}<text y="-16">${person}</text></g>`;

/** Fixed text only: whatever comes from a case or the user is set as `textContent`. */
export const MARKUP = `<div class="explorer">
<header>
  <h1 id="beam-total" aria-live="polite"></h1>
  <label>Case <select id="beam-case"><option value="">your own room</option></select></label>
  <label>Input <input id="beam-input" spellcheck="false" autocomplete="off" title="W H YX YY GX GY D"></label>
</header>
<p id="beam-problem" role="alert"></p>
<div class="pictures">
  <figure>
    <figcaption><b>The room.</b> <span id="beam-room-note"></span></figcaption>
    <svg id="beam-room" viewBox="0 0 ${SIDE} ${SIDE}" role="group" aria-label="The room"><g></g>
      ${handle("guard", `<rect class="guard" x="-8" y="-8" width="16" height="16" rx="3"/>`)}
      ${handle("you", `<circle class="you" r="9"/>`)}
    </svg>
  </figure>
  <figure>
    <figcaption><b>Unfolded.</b> <span id="beam-unfolded-note"></span></figcaption>
    <svg id="beam-unfolded" viewBox="0 0 ${SIDE} ${SIDE}" role="img" aria-label="The mirror images"></svg>
  </figure>
</div>
<div class="sliders">
  <label>Range <input id="beam-range" type="range" min="2"><span id="beam-range-text"></span></label>
  <label>Image <input id="beam-shot" type="range" min="0"><span id="beam-shot-text"></span></label>
  <button id="beam-next-self">Next that hits you</button>
</div>
<p id="beam-story" role="status"></p>
<p class="legend">
  <span><i class="you">●</i> you</span> <span><i class="guard">■</i> a guard you can hit</span>
  <span><i class="self">✕</i> you are hit first</span> <span><i>□</i> behind a nearer guard</span>
</p>
</div>`;

export const STYLE = `
.explorer {
  --beam: #e8930c; --picture: max(300px, 100dvh - 260px);
  max-width: max(760px, 2 * var(--picture) + 48px); margin: 0 auto; padding: 12px 16px;
  font-variant-numeric: tabular-nums;

  header, .sliders, .legend { display: flex; flex-wrap: wrap; gap: 6px 16px; align-items: center; }
  [type=range] { height: 24px; }
  h1 { flex: 1 0 auto; margin: 0; font-size: 22px; }
  label { display: flex; gap: 8px; align-items: center; min-width: 0; color: var(--muted); }
  select, input { flex: 1; min-width: 0; }
  p { margin: 8px 0 0; }
  #beam-problem { color: var(--bad); overflow-wrap: anywhere; }
  #beam-story { min-height: 1.5em; font-weight: 500; }
  .pictures { display: grid; grid-template-columns: 1fr 1fr; gap: 10px 16px; align-items: end; margin: 4px 0 10px; }
  figure { min-width: 0; margin: 0; }
  figcaption, .legend { color: var(--muted); font-size: 13px; }
  figcaption b { color: var(--text); }
  .sliders label { flex: 1 1 240px; }
  .sliders span { min-width: 4.6em; color: var(--text); white-space: nowrap; }
  svg {
    display: block; width: 100%; margin-top: 4px; border: 1px solid var(--border); border-radius: 12px;
    background: var(--panel); fill: none; stroke-linecap: round; stroke-linejoin: round;
    user-select: none; -webkit-user-select: none;
  }
  #beam-room { touch-action: none; }
  #beam-unfolded { cursor: crosshair; }
  .floor { fill: color-mix(in srgb, var(--beam) 9%, var(--panel)); stroke: var(--text); stroke-width: 1.5; }
  .mirrors { stroke: var(--border); }
  .lattice { stroke: var(--muted); stroke-width: 2; opacity: 0.6; }
  .range, .beyond { stroke: var(--muted); stroke-dasharray: 3 4; }
  .you { color: var(--accent); fill: var(--accent); }
  .guard { color: var(--good); fill: var(--good); }
  .repeat { fill: var(--panel); stroke: var(--muted); stroke-width: 0.8; }
  .hit { stroke: var(--beam); }
  .self { color: var(--bad); stroke: var(--bad); }
  .faint { opacity: 0.35; }
  #beam-room .faint { opacity: 0.2; }
  .beam { stroke-width: 2.5; }
  .sight { stroke: var(--text); stroke-width: 1.3; }
  .spark { fill: var(--text); }
  i { font-style: normal; }
  .handle { outline: none; cursor: grab; }
  .grip { fill: transparent; }
  .handle:hover .grip { fill: color-mix(in srgb, var(--accent) 14%, transparent); }
  .handle:focus-visible .grip { stroke: var(--accent); stroke-width: 1.5; }
  text {
    fill: var(--text); stroke: var(--panel); stroke-width: 3; paint-order: stroke;
    font-size: 12px; font-weight: 600; text-anchor: middle;
  }

  @media (prefers-reduced-motion: reduce) { .spark { display: none; } }
  @media (max-width: 480px) {
    padding: 8px 10px;
    header label { flex: 1 0 100%; }
    #beam-next-self { min-height: 28px; }
    .pictures { grid-template-columns: minmax(0, 1fr); justify-self: center; width: min(100%, 42dvh); }
    .sliders { position: sticky; bottom: 0; gap: 0; padding: 4px 0; background: var(--bg); }
    .sliders label { flex-basis: 100%; }
    h1 { font-size: 19px; }
  }
}`;
