import { Reader } from "@judge";
import type { Scenario } from "./scenario.ts";

/** For each vehicle, the numbers of its rides in order. */
export type Plan = number[][];

/** Reads an answer. Throws a `Rejection` with the line and the rule at its first offence. */
export function parseAnswer(text: string, { vehicles, rides }: Scenario): Plan {
  const read = new Reader(text.replace(/^\ufeff/, ""));
  const takenBy = new Map<number, number>();
  const plan: Plan = [];
  for (let vehicle = 0; vehicle < vehicles; vehicle++) {
    if (read.atEnd()) {
      read.reject(
        `the answer ends before vehicle ${vehicle}: each of the ${vehicles} needs a line, ` +
          "which is 0 if it has no rides",
      );
    }
    skipBlankLines(read);
    const count = read.int(`vehicle ${vehicle}'s number of rides`, 0, rides.length);
    const route: number[] = [];
    const miscount = `the line gives vehicle ${vehicle}'s number of rides as ${count}, but lists`;
    while (route.length < count) {
      if (read.atLineEnd()) read.reject(`${miscount} ${route.length}`);
      const ride = read.int("a ride's number", 0, rides.length - 1);
      if (takenBy.has(ride)) {
        read.reject(`ride ${ride} was already given to vehicle ${takenBy.get(ride)}`);
      }
      takenBy.set(ride, vehicle);
      route.push(ride);
    }
    if (!read.atLineEnd()) read.reject(`${miscount} more`);
    read.endLine();
    plan.push(route);
  }
  if (!read.atEnd()) {
    skipBlankLines(read);
    read.reject(`the answer has more lines than there are vehicles (${vehicles})`);
  }
  return plan;
}

export function formatAnswer(plan: Plan): string {
  return plan.map((route) => [route.length, ...route].join(" ")).join("\n");
}

function skipBlankLines(read: Reader): void {
  while (read.atLineEnd()) read.endLine();
}
