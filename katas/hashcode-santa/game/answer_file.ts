import { type Action, DIRECTIONS, formatAnswer } from "../rules/action.ts";
import { replay } from "../rules/answer.ts";
import type { Gift, Scenario } from "../rules/scenario.ts";
import { Sleigh } from "../rules/sleigh.ts";
import { Flight, type Moment } from "./flight.ts";
import { carrotsFor, COAST, strength, type Thrust } from "./motion.ts";

/** The answer file of a flight up to a time, or else up to its cursor. */
export function answerOf(flight: Flight, until = flight.now.time): string {
  const { time } = flight.now;
  flight.seek(until);
  const answer = formatAnswer(actionsToCursor(flight));
  flight.seek(time);
  return answer;
}

function actionsToCursor(flight: Flight): Action[] {
  const flown = flight.moments.slice(0, flight.now.time + 1);
  const trips = Map.groupBy(flown, (moment) => moment.trip.start);
  const thrustFrom = ({ time }: Moment): Thrust => flown[time + 1]?.thrust ?? COAST;
  const actions: Action[] = [];
  const hand = (kind: "LoadGift" | "DeliverGift", gifts: Gift[]): void => {
    for (const { name } of gifts) actions.push({ kind, name });
  };
  const load = (moments: Moment[]): void => {
    hand("LoadGift", moments.flatMap((moment) => flight.deliveredAt(moment)));
    const amount = carrotsFor(moments.map(thrustFrom));
    if (amount > 0) actions.push({ kind: "LoadCarrots", amount });
  };
  for (const [atBase, ...away] of trips.values()) {
    load([atBase]);
    for (const moment of [atBase, ...away]) {
      hand("DeliverGift", flight.deliveredAt(moment));
      if (strength(thrustFrom(moment)) > 0) actions.push(accelerationBy(thrustFrom(moment)));
      // Loading after the first acceleration keeps that one free of weight.
      if (moment === atBase) load(away);
      if (moment !== flight.now) floatOneSecond(actions);
    }
  }
  return actions;
}

/**
 * The flight in any valid answer, with the same path, deliveries and score. Its loading is redone
 * in hindsight, which never makes a sleigh heavier. Throws a `Rejection` if the answer is invalid.
 */
export function flightOf(scenario: Scenario, answer: string): Flight {
  const flight = new Flight(scenario);
  const gifts = new Map(scenario.gifts.map((gift) => [gift.name, gift]));
  let thrust = COAST;
  replay(new Sleigh(scenario), {
    answer,
    afterEach(action) {
      if ("name" in action) {
        if (action.kind === "DeliverGift") flight.serve(gifts.get(action.name)!);
      } else if (action.kind === "Float") {
        for (let second = 0; second < action.amount; second++) {
          flight.advance(second === 0 ? thrust : COAST);
        }
        thrust = COAST;
      } else if (action.kind !== "LoadCarrots") {
        const { c, r } = DIRECTIONS[action.kind];
        thrust = { c: c * action.amount, r: r * action.amount };
      }
    },
  });
  flight.borrowedScore = flight.now.score;
  return flight;
}

function accelerationBy(thrust: Thrust): Action {
  const { c, r } = thrust;
  const kind = c > 0 ? "AccRight" : c < 0 ? "AccLeft" : r > 0 ? "AccUp" : "AccDown";
  return { kind, amount: strength(thrust) };
}

function floatOneSecond(actions: Action[]): void {
  const latest = actions.at(-1);
  if (latest?.kind !== "Float") actions.push({ kind: "Float", amount: 1 });
  else actions[actions.length - 1] = { kind: "Float", amount: latest.amount + 1 };
}
