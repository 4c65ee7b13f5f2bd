/// <reference lib="dom" />
import { STYLE } from "./style.ts";

const steer = (direction: string, glyph: string): string =>
  `<button data-steer="Acc${direction}" aria-label="Steer ${direction.toLowerCase()}">${glyph}</button>`;

const keyed = (command: string, label: string, key: string): string =>
  `<button data-command="${command}">${label} <kbd>${key}</kbd></button>`;

const symbol = (command: string, glyph: string, label: string): string =>
  `<button data-command="${command}" aria-label="${label}" title="${label}">${glyph}</button>`;

const icon = (outline: string): string => `<svg viewBox="0 0 16 16"><path d="${outline}"/></svg>`;

const gauge = (part: string, label: string): string =>
  `<div><small>${label}</small><b data-part="${part}"></b></div>`;

/** Fixed text only: whatever comes from a scenario or a file is set as `textContent`. */
const MARKUP = `<div class="santa">
<h1>Santa's sleigh</h1>
<section class="stage" aria-label="Flight">
  <div class="gauges">
    ${gauge("score", "Score")}${gauge("timeLeft", "Time left")}${gauge("velocity", "Velocity")}
    <div class="load">
      <small data-part="load"></small>
      <span class="bar"><i data-part="giftBar"></i><i data-part="carrotBar"></i><i data-part="roomBar"></i></span>
    </div>
  </div>
  <div class="map">
    <canvas data-part="map" tabindex="0" role="application"
      aria-label="The map. Arrow keys steer; the other keys are listed under Keys."></canvas>
    <p class="watching" data-part="watching" hidden>
      <span data-part="watched"></span>${keyed("stopWatching", "Back to your flight", "U")}
    </p>
    <div class="lenses">
      ${symbol("zoomIn", "+", "Zoom in (+)")}${symbol("zoomOut", "−", "Zoom out (-)")}
      ${symbol("wholeMap", icon("M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4"), "Whole map (M)")}${
  symbol("follow", icon("M8 1v4M8 11v4M1 8h4M11 8h4M8 3a5 5 0 1 0 .01 0"), "Follow the sleigh (F)")
}
    </div>
  </div>
  <p class="advice" data-part="advice" role="status"></p>
  <div class="timeline">
    ${symbol("rewind", "‹", "Rewind a second (Z)")}${symbol("forward", "›", "Forward a second (X)")}
    ${keyed("replay", `<span data-part="replayLabel"></span>`, "P")}
    <input type="range" data-part="slider" aria-label="Time" min="0" value="0">
    <span data-part="clock"></span>
  </div>
</section>
<aside>
  <div class="helm">
    <div class="pad">
      ${steer("Up", "↑")}${steer("Left", "←")}${symbol("coast", "•", "Coast or pause (Space)")}
      ${steer("Right", "→")}${steer("Down", "↓")}
    </div>
    <div class="pairs">
      ${keyed("next", "Next", "N")}${keyed("home", "Home", "H")}
      ${keyed("aimNext", "Aim", "T")}${keyed("go", "Go", "G")}
      ${keyed("brake", "Brake", "B")}${keyed("undo", "Undo", "U")}
    </div>
  </div>
  <div class="settings">
    <label>Scenario <select data-part="scenario"></select></label>
    <label>Thrust <select data-part="thrust"></select></label>
    <label>Pace <select data-part="pace"></select></label>
    <label>Serve <select data-part="minWorth"></select></label>
    <label class="check"><input type="checkbox" data-part="stops" checked> The autopilot stops on arrival</label>
  </div>
  <div class="files">
    <button data-command="submit" class="main">Submit</button>
    <button data-command="download">Download</button>
    <button data-command="restart">Restart</button>
    <button data-command="watchBest">Watch best</button>
    <button data-command="open">Open an answer…</button>
    <input type="file" data-part="file" hidden>
  </div>
  <p class="news" data-part="news" role="status"></p>
  <table aria-label="High scores"><tbody data-part="scores"></tbody></table>
  <details><summary data-part="keptCount"></summary><ul class="kept" data-part="kept"></ul></details>
  <p class="legend"><span data-part="ramp"></span> Warmer means more points per kg, and larger more
    points. Dots are your next seconds; × is where braking would end.</p>
  <details><summary>Keys</summary><dl>
    <dt>Arrows, WASD<dd>steer
    <dt>Space<dd>coast, or pause; in a replay, pause or resume
    <dt>Z, X<dd>a second back or on; ten with Shift
    <dt>Q, E<dd>less or more thrust
    <dt>, .<dd>slower or faster pace
    <dt>T, Shift+T<dd>aim at the next or previous child
    <dt>G, Enter<dd>fly to the aim
    <dt>Esc<dd>drop the aim, and return to the map
    <dt>N<dd>fly to the next child, or home when empty; hold it to keep going
    <dt>U<dd>stop watching, or undo a take-over or restart
    <dt>+, -, M, F<dd>zoom, whole map, follow
    <dt>Shift+arrows<dd>pan
  </dl></details>
</aside>
</div>`;

/** The game's elements, by the names that the markup gives them. */
export class Page {
  readonly root: HTMLElement;

  constructor(root: HTMLElement, signal: AbortSignal) {
    this.root = root;
    root.innerHTML = MARKUP;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    document.adoptedStyleSheets.push(sheet);
    signal.addEventListener("abort", () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    });
  }

  part<Kind extends HTMLElement = HTMLElement>(name: string): Kind {
    return this.root.querySelector<Kind>(`[data-part="${name}"]`)!;
  }

  button(command: string): HTMLButtonElement {
    return this.root.querySelector(`[data-command="${command}"]`)!;
  }

  /** Leaves an unchanged text alone, which spares a layout and a screen reader's repeat. */
  write(name: string, text: string): void {
    const part = this.part(name);
    if (part.textContent !== text) part.textContent = text;
  }

  offer(name: string, choices: [value: string | number, label: string][]): void {
    this.part(name).replaceChildren(
      ...choices.map(([value, label]) => new Option(label, String(value))),
    );
  }
}
