import { BASE, type Gift, type Point } from "../rules/scenario.ts";
import type { Game } from "./game.ts";
import { carrotsFor } from "./motion.ts";
import { isGift } from "./pilot.ts";

const FIGURES = new Intl.NumberFormat("en-US");

export function figure(value: number): string {
  return FIGURES.format(value);
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A case's name without its group. */
export function shortName(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

export function describeTarget(target: Point | Gift): string {
  if (isGift(target)) {
    return `${target.name}, ${counted(target.score, "point")}, ${figure(target.weight)} kg`;
  }
  return target === BASE ? "Home" : `(${target.c}, ${target.r})`;
}

/** What the player most needs to know now. */
export function adviceFor(game: Game): string {
  const { aim, activity, notice, pilot, flight } = game;
  const { now, end, timeLeft, scenario, servedAt } = flight;
  if (timeLeft === 0) return `The night is over: ${counted(now.score, "point")}. Z rewinds.`;
  if (notice) return notice;
  if (aim) {
    const name = describeTarget(aim.target);
    if (!aim.route) return `${name}: too far for the time left.`;
    const cost = `${name}: ${figure(aim.route.length)} s, ${
      counted(carrotsFor(aim.route), "carrot")
    }.`;
    if (pilot.runsOutOn(aim)) return `${cost} ${shortage(game)}.`;
    if (pilot.needs(aim) > pilot.room) return `${cost} The load may not stretch to that.`;
    return activity === "autopilot" ? cost : `${cost} Click again, or press Go.`;
  }
  if (activity === "replay") return "Replaying. Steer at any moment to take over.";
  if (game.isInReplay && now.time < end) {
    return "Space resumes the replay. Steer to take over from here.";
  }
  if (game.isWatching) return "The replay is over. Steer to take over, or press U for your flight.";
  if (now.time < end) return "Steer to take over from here, or press P to watch the rest.";
  if (servedAt.size === scenario.gifts.length) return "Every child has a gift. Merry Christmas!";
  if (now.time === 0) return "Steer with the arrow keys or WASD, or click a child to fly there.";
  const { room } = pilot;
  const isSpent = now.trip.start < now.time &&
    !scenario.gifts.some((gift) => gift.weight <= room && !servedAt.has(gift));
  if (!isSpent) return "";
  const sack = room === 0 ? "The sack is empty." : `No gift fits in the last ${figure(room)} kg.`;
  const home = pilot.aimAt(BASE);
  if (!home.route) return `${sack} Home is too far for the time left.`;
  return pilot.runsOutOn(home)
    ? `${sack} ${shortage(game)} on the way home (H). Z rewinds.`
    : `${sack} Press H to fly home and reload.`;
}

function shortage({ flight }: Game): string {
  return flight.now.trip.giftWeight > 0 ? "Carrots will cost a gift" : "The carrots will run out";
}
