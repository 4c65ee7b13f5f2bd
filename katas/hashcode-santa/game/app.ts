/// <reference lib="dom" />
import { type PlayableCase, type PlayArgs, Rejection } from "@judge";
import { parseScenario } from "../rules/scenario.ts";
import { answerOf, flightOf } from "./answer_file.ts";
import { watchControls } from "./controls.ts";
import { labelScenarios, offerPaces, offerSettings, showGame } from "./dashboard.ts";
import { download, textOf } from "./files.ts";
import { Game, STEPPED } from "./game.ts";
import { Keeper } from "./keeper.ts";
import { type Command, GAME_COMMANDS, type PageCommand } from "./keys.ts";
import { MapView } from "./map_view.ts";
import { Page } from "./markup.ts";
import { scenarioNamed } from "./scenario_named.ts";
import { counted, shortName } from "./words.ts";

/** The scenario being played. */
interface Night {
  readonly playable: PlayableCase;
  readonly game: Game;
  readonly keeper: Keeper;
}

const LONGEST_FRAME_MS = 100;
/** Held down, these would flicker between two states. */
const TOGGLES: Command[] = ["replay", "follow", "undo"];

/** Joins the game to the page, the clock and the judge. */
export class App {
  readonly #host: PlayArgs<HTMLElement>;
  readonly #page: Page;
  readonly #map: MapView;
  #night: Night | undefined;
  #isStale = true;
  #shownTime = -1;

  constructor(host: PlayArgs<HTMLElement>) {
    const { root, signal, cases } = host;
    const page = this.#page = new Page(root, signal);
    this.#host = host;
    this.#map = new MapView(page.part("map"), () => this.#isStale = true);
    page.offer("scenario", cases.map(({ name }) => [name, name]));
    labelScenarios(page, cases);
    offerPaces(page);
    this.#watchInputs();
    this.#watchPage();
  }

  /** Leaves the present scenario for another. */
  async open(name: string): Promise<void> {
    const { cases, load, submit, signal } = this.#host;
    const page = this.#page;
    const chooser = page.part<HTMLSelectElement>("scenario");
    const playable = cases.find((candidate) => candidate.name === name) ?? cases[0];
    chooser.value = playable.name;
    const { input } = await load(playable.name);
    if (signal.aborted || chooser.value !== playable.name) return;
    const scenario = parseScenario(input);
    this.#putAway();
    const keeper = new Keeper({ playable, input, submit, tell: (news) => this.#tell(news) });
    const game = new Game(scenario, keeper.restore(scenario));
    game.onDiscard = (flight) => keeper.offerIfBest(flight);
    this.#night = { playable, game, keeper };
    keeper.offerIfBest(game.flight);
    offerSettings(page, scenario);
    this.#readSettings();
    this.#map.show(game);
    this.#tell("");
    history.replaceState(history.state, "", `?case=${encodeURIComponent(playable.name)}`);
  }

  /** Draws frames until the view is left. */
  run(): void {
    let previous = performance.now();
    const frame = (now: number): void => {
      if (this.#host.signal.aborted) return;
      requestAnimationFrame(frame);
      this.#frame(Math.max(0, Math.min(LONGEST_FRAME_MS, now - previous)) / 1000);
      previous = now;
    };
    requestAnimationFrame(frame);
    this.#page.part("map").focus({ preventScroll: true });
  }

  #frame(seconds: number): void {
    if (!this.#night) return;
    const { game } = this.#night;
    const isAnimating = game.activity !== "paused" || game.lag > 0;
    if (isAnimating) this.#change(() => game.tick(seconds));
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#map.paint(isAnimating || this.#shownTime !== game.flight.now.time);
    this.#shownTime = game.flight.now.time;
    showGame(this.#page, this.#night);
    this.#page.button("follow").ariaPressed = String(this.#map.camera.follows);
  }

  /** Does something to the game, and sees that the result is drawn and kept. */
  #change(act: (game: Game) => void): void {
    if (!this.#night) return;
    const { game, keeper } = this.#night;
    act(game);
    this.#isStale = true;
    keeper.noteChange(game.flight);
  }

  #putAway(): void {
    if (!this.#night) return;
    this.#night.game.pause();
    this.#isStale = true;
    this.#night.keeper.keepNow(this.#night.game.flight);
  }

  #tell(news: string): void {
    if (this.#host.signal.aborted) return;
    this.#page.write("news", news);
    labelScenarios(this.#page, this.#host.cases);
    this.#isStale = true;
  }

  #readSettings(): void {
    const game = this.#night?.game;
    const chosen = (name: string): number => Number(this.#page.part<HTMLSelectElement>(name).value);
    if (!game) return;
    game.pace = chosen("pace");
    if (game.pace === STEPPED && game.activity === "live") game.pause();
    const stopsOnArrival = this.#page.part<HTMLInputElement>("stops").checked;
    game.adjust({ thrust: chosen("thrust"), minWorth: chosen("minWorth"), stopsOnArrival });
    this.#isStale = true;
  }

  #shift(name: string, by: number): void {
    const select = this.#page.part<HTMLSelectElement>(name);
    select.selectedIndex = Math.max(0, Math.min(select.length - 1, select.selectedIndex + by));
    this.#readSettings();
  }

  /** Replays a file in the scenario that it is named after, or else in the present one. */
  async #openAnswer(file: File): Promise<void> {
    const present = (): string | undefined => this.#night?.playable.name;
    const wanted = scenarioNamed(file.name, this.#host.cases.map(({ name }) => name)) ?? present();
    if (wanted && wanted !== present()) await this.open(wanted);
    // The player may have chosen yet another while that one loaded.
    if (wanted === present()) await this.#watch(file.name, textOf(file));
  }

  /** Replays an answer in place of the present flight. */
  async #watch(title: string, answer: Promise<string | null>): Promise<void> {
    const night = this.#night;
    try {
      const text = await answer;
      if (!night || night !== this.#night) return;
      if (text === null) return this.#tell("There is no best answer yet.");
      const flight = flightOf(night.game.flight.scenario, text);
      this.#tell(`${title}: ${counted(flight.now.score, "point")}. U brings your flight back.`);
      this.#change((game) => {
        game.replace(flight);
        game.replayOrPause();
      });
    } catch (error) {
      if (!(error instanceof Rejection)) return this.#complain(error);
      const scenario = shortName(night?.playable.name ?? "");
      this.#tell(`${title} is no answer to ${scenario}. Line ${error.line}: ${error.message}.`);
    }
  }

  #complain(error: unknown): void {
    this.#tell(`That did not load. ${error instanceof Error ? error.message : error}`);
    this.#page.part<HTMLSelectElement>("scenario").value = this.#night?.playable.name ?? "";
  }

  #run(command: Command, { isRepeat }: { isRepeat: boolean }): void {
    if (!this.#night) return;
    const { game, keeper, playable: { name } } = this.#night;
    const isToggle = TOGGLES.includes(command) || (command === "coast" && game.pace !== STEPPED);
    if (isRepeat && isToggle) return;
    const onPage: Record<PageCommand, () => void> = {
      lessThrust: () => this.#shift("thrust", 1),
      moreThrust: () => this.#shift("thrust", -1),
      slower: () => this.#shift("pace", -1),
      faster: () => this.#shift("pace", 1),
      zoomIn: () => this.#map.zoom(1.5),
      zoomOut: () => this.#map.zoom(1 / 1.5),
      wholeMap: () => this.#map.showWholeMap(),
      follow: () => this.#map.toggleFollowing(),
      submit: () => keeper.submit(game.flight),
      download: () => download(answerOf(game.flight), `${shortName(name)}.out`),
      open: () => this.#page.part("file").click(),
      watchBest: () =>
        this.#watch("Your best", this.#host.load(name).then(({ bestAnswer }) => bestAnswer)),
    };
    if (command in onPage) onPage[command as PageCommand]();
    else this.#change(GAME_COMMANDS[command as keyof typeof GAME_COMMANDS]);
    this.#isStale = true;
  }

  #watchInputs(): void {
    const page = this.#page;
    watchControls(page, {
      signal: this.#host.signal,
      controls: {
        press: (direction) => this.#change((game) => game.press(direction)),
        release: (direction) => this.#night?.game.release(direction),
        run: (command, how) => this.#run(command, how),
        pan: (by) => {
          this.#map.pan(by);
          this.#isStale = true;
        },
      },
    });
    for (const name of ["thrust", "pace", "minWorth", "stops"]) {
      page.part(name).onchange = () => this.#readSettings();
    }
    const [slider, chooser, file] = ["slider", "scenario", "file"]
      .map((name) => page.part<HTMLInputElement>(name));
    slider.oninput = () => this.#change((game) => game.seek(slider.valueAsNumber));
    chooser.onchange = () => this.open(chooser.value).catch((error) => this.#complain(error));
    file.onchange = () => {
      for (const chosen of file.files ?? []) {
        this.#openAnswer(chosen).catch((error) => this.#complain(error));
      }
      file.value = "";
    };
  }

  #watchPage(): void {
    const { signal } = this.#host;
    const redraw = (): void => void (this.#isStale = true);
    const [resizes, themes] = [new ResizeObserver(redraw), new MutationObserver(redraw)];
    resizes.observe(this.#page.part("map"));
    themes.observe(document.documentElement, { attributes: true });
    addEventListener("pagehide", () => this.#putAway(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#putAway(), {
      signal,
    });
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      themes.disconnect();
      this.#putAway();
    });
  }
}
