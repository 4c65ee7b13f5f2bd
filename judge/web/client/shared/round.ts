/** The open round. The server keeps it, and every screen shows its clock. */
import { batch, signal } from "@preact/signals";
import type { OpenRound } from "../../study_protocol.ts";
import { ask, kataPath } from "./api.ts";
import { address, go } from "./router.ts";

const TICK_MS = 250;
/** A run in the terminal counts too, and another tab may end the round. */
const LOOK_EVERY_MS = 2000;

export const round = signal<OpenRound | null>(null);
export const secondsLeft = signal(0);
/** Whether a round ended while another screen was shown, and its debrief is yet to be seen. */
export const debriefWaits = signal(false);
/** Whether this tab is judging. A run that began in time is judged to its end. */
export const isJudging = signal(false);

let deadline = 0;
let timers: ReturnType<typeof setInterval>[] = [];
let exchanges: Promise<unknown> = Promise.resolve();

export function followRound(): void {
  lookAtRound();
  addEventListener("focus", lookAtRound);
}

export function beginRound(request: object): Promise<void> {
  return inTurn(() => ask("/round", { body: request }));
}

export function endRound(): Promise<void> {
  return inTurn(() => round.value ? askToEnd(round.value) : Promise.resolve(null));
}

/** Ends the round if it is solved or out of time. With no server, the next look tries again. */
export function lookAtRound(): Promise<void> {
  return inTurn(async () => {
    const open = await ask<OpenRound | null>("/round");
    if (!open || isJudging.value || !(open.isSolved || open.leftMs <= 0)) return open;
    take(open);
    return await askToEnd(open);
  }).catch(() => {});
}

function askToEnd({ began }: OpenRound): Promise<OpenRound | null> {
  return ask("/round/end", { body: { began } });
}

/** One exchange at a time, so that a late answer never undoes a newer one. */
function inTurn(exchange: () => Promise<OpenRound | null>): Promise<void> {
  const taken = exchanges.then(exchange).then((open) => batch(() => take(open)));
  exchanges = taken.catch(() => {});
  return taken;
}

function take(open: OpenRound | null): void {
  const before = round.value;
  if (open?.began !== before?.began) round.value = open;
  timers.forEach(clearInterval);
  if (open) {
    deadline = Date.now() + open.leftMs;
    timers = [setInterval(tick, TICK_MS), setInterval(lookAtRound, LOOK_EVERY_MS)];
    debriefWaits.value = false;
    tick();
  } else if (before) {
    const here = `${address.value.pathname}/`;
    const isAtRound = here === "/practice/" || here.startsWith(kataPath(before.kata, "/"));
    if (isAtRound) go("/practice/debrief");
    else debriefWaits.value = true;
  }
}

function tick(): void {
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  if (left === 0 && secondsLeft.value > 0) lookAtRound();
  secondsLeft.value = left;
}
