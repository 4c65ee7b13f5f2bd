import { ensure, type ValidateArgs } from "@judge";
import { findItinerary } from "./solution.ts";

export function validate({ values }: ValidateArgs<{ tickets: string[][] }>): void {
  const { tickets } = values!;
  ensure(tickets.every(([from, to]) => from !== to), "a ticket must join two different airports");
  const journey = findItinerary(tickets);
  const flown = journey.slice(1).map((to, leg) => [journey[leg], to]);
  ensure(
    flown.sort().join() === tickets.toSorted().join(),
    "some journey from JFK must use every ticket once",
  );
}
