/// <reference lib="dom" />
import { type PlayableCase, type PlayArgs, Rejection } from "@judge";
import { parseScenario } from "../rules/scenario.ts";
import { answerOf, flightOf } from "./answer_file.ts";
import { watchControls } from "./controls.ts";
import { labelScenarios, offerPaces, offerSettings, showGame, showSettings } from "./dashboard.ts";
import { download, textOf } from "./files.ts";
import type { Flight } from "./flight.ts";
import { KEPT_MARK, type KeptFlight } from "./flight_history.ts";
import { Game, STEPPED } from "./game.ts";
import { showHistory } from "./history_list.ts";
import { Keeper } from "./keeper.ts";
import { type Command, GAME_COMMANDS, type PageCommand } from "./keys.ts";
import { readLogbook } from "./logbook.ts";
import { MapView } from "./map_view.ts";
import { Page } from "./markup.ts";
import { scenarioNamed } from "./scenario_named.ts";
import { counted, figure, shortName } from "./words.ts";

/** The scenario being played. */
interface Night {
  readonly playable: PlayableCase;
  readonly game: Game;
  readonly keeper: Keeper;
  /** The text of the answer that was last watched, if it came from a file. */
  watchedAnswer?: string;
}

const LONGEST_FRAME_MS = 100;
/** Held down, these would flicker between two states. */
const TOGGLES: Command[] = ["replay", "follow", "undo"];
const DAMAGED = "That flight is damaged in the browser's storage, and cannot be flown.";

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
    const game = new Game(scenario);
    const tell = (news: string): void => this.#tell(news);
    const keeper = new Keeper(game, { playable, input, submit, tell });
    this.#night = { playable, game, keeper };
    offerSettings(page, scenario);
    this.#readSettings(game);
    keeper.resume();
    keeper.history.onChange = () => this.#showHistory();
    showSettings(page, game);
    this.#showHistory();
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
    showSettings(this.#page, game);
    if (!game.isWatching) keeper.noteChange();
  }

  #putAway(): void {
    if (!this.#night) return;
    this.#night.game.pause();
    this.#isStale = true;
    this.#night.keeper.keepNow();
  }

  #tell(news: string): void {
    if (this.#host.signal.aborted) return;
    this.#page.write("news", news);
    labelScenarios(this.#page, this.#host.cases);
    this.#isStale = true;
  }

  #readSettings(game: Game): void {
    const chosen = (name: string): number => Number(this.#page.part<HTMLSelectElement>(name).value);
    game.pace = chosen("pace");
    if (game.pace === STEPPED && game.activity === "live") game.pause();
    const stopsOnArrival = this.#page.part<HTMLInputElement>("stops").checked;
    game.adjust({ thrust: chosen("thrust"), minWorth: chosen("minWorth"), stopsOnArrival });
  }

  #shift(name: string, by: number): void {
    const select = this.#page.part<HTMLSelectElement>(name);
    select.selectedIndex = Math.max(0, Math.min(select.length - 1, select.selectedIndex + by));
    this.#change((game) => this.#readSettings(game));
  }

  /** Replays a file in the scenario that it is named after, unless it scores in the present one. */
  async #openAnswer(file: File): Promise<void> {
    const present = (): string | undefined => this.#night?.playable.name;
    const answer = await textOf(file);
    const named = scenarioNamed(file.name, this.#host.cases.map(({ name }) => name)) ?? present();
    const wanted = named === present() || this.#scoresHere(answer) ? present() : named;
    if (wanted && wanted !== present()) await this.open(wanted);
    // The player may have chosen yet another while that one loaded.
    if (wanted === present()) await this.#watchAnswer(file.name, answer);
  }

  #scoresHere(answer: string): boolean {
    try {
      return flightOf(this.#night!.game.flight.scenario, answer).moments.at(-1)!.score > 0;
    } catch {
      return false;
    }
  }

  async #watchAnswer(title: string, answer: string | Promise<string | null>): Promise<void> {
    const night = this.#night;
    try {
      const text = await answer;
      if (!night || night !== this.#night) return;
      if (text === null) return this.#tell("There is no best answer yet.");
      this.#watch(title, flightOf(night.game.flight.scenario, text));
      night.watchedAnswer = text;
    } catch (error) {
      if (!(error instanceof Rejection)) return this.#complain(error);
      const scenario = shortName(night?.playable.name ?? "");
      this.#tell(`${title} is no answer to ${scenario}. Line ${error.line}: ${error.message}.`);
    }
  }

  #watch(title: string, flight: Flight): void {
    const { score } = flight.moments[flight.end];
    this.#night!.watchedAnswer = undefined;
    this.#page.write("watched", `Watching: ${title}`);
    this.#tell(`${title}: ${counted(score, "point")}. U brings your flight back.`);
    this.#change((game) => game.watch(flight));
  }

  #showHistory(): void {
    if (!this.#night || this.#host.signal.aborted) return;
    const { game, keeper: { history } } = this.#night;
    const actions: Record<string, (kept: KeptFlight) => void> = {
      Watch: ({ logbook }) => {
        const flight = readLogbook(game.flight.scenario, logbook);
        if (flight) this.#watch("A kept flight", flight);
        else this.#tell(DAMAGED);
      },
      Restore: ({ logbook }) =>
        this.#change(() => this.#tell(game.restore(logbook) ? "" : DAMAGED)),
      Delete: (kept) => confirm("Delete this flight for good?") && history.remove(kept),
    };
    showHistory(this.#page, { flights: history.list(), actions });
  }

  /** What Submit and Download hand over: all of a replay, or else the flight up to the cursor. */
  #handOver({ game, watchedAnswer }: Night): { answer: string; remark: string } {
    const { flight, flight: { now, end } } = game;
    if (game.isWatching && watchedAnswer) return { answer: watchedAnswer, remark: "" };
    const until = game.isInReplay ? end : now.time;
    const part = ` That is only the first ${figure(until)} of ${figure(end)} s, up to the slider.`;
    return { answer: answerOf(flight, until), remark: until < end ? part : "" };
  }

  #complain(error: unknown): void {
    this.#tell(`That did not load. ${error instanceof Error ? error.message : error}`);
    this.#page.part<HTMLSelectElement>("scenario").value = this.#night?.playable.name ?? "";
  }

  #run(command: Command, { isRepeat }: { isRepeat: boolean }): void {
    if (!this.#night) return;
    const night = this.#night;
    const { game, keeper, playable: { name } } = night;
    const spacePauses = game.pace !== STEPPED || game.isInReplay;
    const isToggle = TOGGLES.includes(command) || (command === "coast" && spacePauses);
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
      submit: () => {
        const { answer, remark } = this.#handOver(night);
        keeper.submit(answer, remark);
      },
      download: () => {
        const { answer, remark } = this.#handOver(night);
        download(answer, `${shortName(name)}.out`);
        this.#tell(`Downloaded as ${shortName(name)}.out.${remark}`);
      },
      open: () => this.#page.part("file").click(),
      watchBest: () =>
        this.#watchAnswer("Your best", this.#host.load(name).then(({ bestAnswer }) => bestAnswer)),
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
      page.part(name).onchange = () => this.#change((game) => this.#readSettings(game));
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
    addEventListener("storage", ({ key }) => key?.includes(KEPT_MARK) && this.#showHistory(), {
      signal,
    });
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
