/// <reference lib="dom" />
import type { PlayableCase } from "@judge";
import type { Scenario } from "../rules/scenario.ts";
import { thrustChoices, worthChoices } from "./choices.ts";
import { type Game, STEPPED } from "./game.ts";
import type { Page } from "./markup.ts";
import { capacityAt } from "./motion.ts";
import { adviceFor, counted, figure, shortName } from "./words.ts";

const PACES = [2, 4, 8, 15, 30, 120];

export function offerPaces(page: Page): void {
  page.offer("pace", [
    [STEPPED, "One second per key press"],
    ...PACES.map((pace): [number, string] => [pace, `Real time, ${pace} seconds a second`]),
  ]);
}

/** Fills in the choices that depend on the scenario. */
export function offerSettings(page: Page, scenario: Scenario): void {
  page.offer(
    "thrust",
    thrustChoices(scenario).map((
      by,
    ) => [by, `${by}, with up to ${figure(capacityAt(scenario, by))} kg`]),
  );
  page.offer("minWorth", [
    [0, "Every child in range"],
    ...worthChoices(scenario).map(({ share, minWorth }): [number, string] => [
      minWorth,
      `The best ${share}% per kg`,
    ]),
  ]);
}

export function showSettings(page: Page, { settings }: Game): void {
  for (const name of ["thrust", "minWorth"] as const) {
    const select = page.part<HTMLSelectElement>(name);
    if (Number(select.value) !== settings[name]) select.value = String(settings[name]);
  }
  page.part<HTMLInputElement>("stops").checked = settings.stopsOnArrival;
}

export function showGame(
  page: Page,
  { game, playable }: { game: Game; playable: PlayableCase },
): void {
  const { now, end, timeLeft } = game.flight;
  page.write("score", figure(now.score));
  page.write("timeLeft", `${figure(timeLeft)} s`);
  page.write("velocity", `${now.velocity.c}, ${now.velocity.r}`);
  page.write("clock", `${figure(now.time)} of ${figure(end)} s`);
  page.write("advice", adviceFor(game));
  page.write("replayLabel", game.activity === "paused" ? "Replay" : "Pause");
  Object.assign(page.part("slider"), { max: end, value: now.time });
  page.part("watching").hidden = !game.isWatching;
  page.button("undo").disabled = !game.canUndo;
  page.button("watchBest").disabled = playable.best === null;
  showLoad(page, game);
  showScores(page, { playable, score: now.score });
}

export function labelScenarios(page: Page, cases: PlayableCase[]): void {
  const { options } = page.part<HTMLSelectElement>("scenario");
  cases.forEach(({ name, best }, index) => {
    options[index].text = shortName(name) + (best === null ? "" : ` · ${figure(best)}`);
  });
}

/** In a replay the rest of the trip is known. Otherwise the whole unnamed load counts. */
function weightAboard({ activity, pilot, flight: { now, moments } }: Game): number {
  if (activity !== "replay") return pilot.room;
  const { trip: whole } = moments.findLast(({ trip }) => trip.start === now.trip.start)!;
  return Math.max(0, whole.giftWeight + whole.carrots - now.trip.giftWeight - now.trip.carrots);
}

function showLoad(page: Page, game: Game): void {
  const { giftWeight, carrots } = game.flight.now.trip;
  const room = weightAboard(game);
  page.write(
    "load",
    `${figure(room)} kg aboard · ${figure(giftWeight)} kg given · ${
      counted(carrots, "carrot")
    } eaten`,
  );
  const weights = { giftBar: giftWeight, carrotBar: carrots, roomBar: room };
  for (const [name, weight] of Object.entries(weights)) {
    page.part(name).style.flexGrow = String(weight);
  }
}

/** This flight climbs past the others as it scores. */
function showScores(
  page: Page,
  { playable, score }: { playable: PlayableCase; score: number },
): void {
  const rows = [
    ...playable.standings.map((standing) => ({ ...standing, kind: "" })),
    ...playable.best === null ? [] : [{ label: "your best", score: playable.best, kind: "best" }],
    { label: "this flight", score, kind: "flight" },
  ].sort((first, second) => second.score - first.score);
  const table = page.part<HTMLTableSectionElement>("scores");
  if (table.textContent === rows.map((row) => row.label + figure(row.score)).join("")) return;
  table.replaceChildren();
  for (const { label, score, kind } of rows) {
    const row = table.insertRow();
    row.className = kind;
    row.insertCell().textContent = label;
    row.insertCell().textContent = figure(score);
  }
}
