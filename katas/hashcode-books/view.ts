import { element, label, Rejection, svg, type ViewArgs } from "@judge";
import { Bars, type Kind } from "./bars.ts";
import { parseAnswer, type Plan } from "./rules/answer.ts";
import { shipments } from "./rules/scan.ts";
import { capacity, parseScenario, type Scenario } from "./rules/scenario.ts";

const WIDTH = 900;
const LEFT = { x: 20, y: 72, width: 420, height: 330 };
const RIGHT = { ...LEFT, x: 470, width: 410 };
const BELOW = { x: 20, y: 420, width: 860, height: 330 };

/** What may come of a book, the best first. */
const FATES = {
  scanned: { name: "earned", colour: "#009e73" },
  late: { name: "lost: listed, but too late", colour: "#8e3b8e" },
  unlisted: { name: "lost: in a library that is signed up, but not listed", colour: "#f0c93a" },
  elsewhere: { name: "lost: only in other libraries", colour: "#d55e00" },
};
const ON_OFFER = { name: "held by some library", colour: "#27408b" };

/** What may come of a library's room to ship one of its books. */
const USES = {
  fresh: { name: "ships a new book", colour: FATES.scanned.colour },
  repeated: { name: "wasted: ships a book that an earlier sign-up ships too", colour: "#27408b" },
  spare: { name: "wasted: unused, though it holds a book that nobody ships", colour: "#f0c93a" },
  late: { name: "no room: listed, but too late", colour: FATES.late.colour },
};

/** The points on offer. An answer adds which of them it loses, and how it uses each library. */
export function view({ input, answer }: ViewArgs): string {
  const scenario = parseScenario(input);
  const { plan, offence } = follow(answer, scenario);
  const { scores, libraries, days } = scenario;
  const holders = new Int32Array(scores.length);
  for (const { books } of libraries) for (const book of books) holders[book]++;
  const fates = fatesOf(plan, scenario);
  const pointsBy = (measure: Int32Array): Bars => {
    const top = measure.reduce((most, value) => Math.max(most, value));
    const bars = new Bars(plan ? Object.values(FATES) : [ON_OFFER], { first: 0, last: top });
    fates.forEach((fate, book) =>
      fate && bars.add(fate, { at: measure[book], amount: scores[book] })
    );
    return bars;
  };
  const total = (isIn: (fate?: Kind) => boolean): string =>
    figure(scores.reduce((sum, score, book) => isIn(fates[book]) ? sum + score : sum, 0));

  const summary = plan
    ? `Points ${total((fate) => fate === FATES.scanned)} of ${total(Boolean)} · ` +
      `sign-ups ${figure(plan.length)} of ${figure(libraries.length)} libraries`
    : `Points on offer ${total(Boolean)} · libraries ${figure(libraries.length)}`;
  const title = offence ? `Invalid at line ${offence.line}` : `${summary} · days ${figure(days)}`;
  const caption = offence?.message ?? "Books that no library holds are left out.";
  return svg({ width: WIDTH, height: BELOW.y + BELOW.height + 15, title }, [
    element("rect", { width: WIDTH, height: 64, fill: "#f3f4f6" }),
    label(title, { x: 20, y: 26, "font-size": 17, "font-weight": 600, fill: "#222" }),
    label(caption, { x: 20, y: 49, "font-size": 13, fill: offence ? "#b00020" : "#555" }),
    pointsBy(scores).draw({ title: "Points by the book's score", box: LEFT }),
    pointsBy(holders).draw({ title: "Points by the book's number of copies", box: RIGHT }),
    plan
      ? usesOf(plan, { scenario, fates }).draw({
        title: "Books, from the first sign-ups to the last",
        box: BELOW,
      })
      : signUpTimes(scenario).draw({ title: "Libraries by days to sign up", box: BELOW }),
  ]);
}

function follow(
  answer: string | undefined,
  scenario: Scenario,
): { plan?: Plan; offence?: Rejection } {
  try {
    return answer === undefined ? {} : { plan: parseAnswer(answer, scenario) };
  } catch (offence) {
    if (!(offence instanceof Rejection)) throw offence;
    return { offence };
  }
}

function fatesOf(plan: Plan | undefined, scenario: Scenario): (Kind | undefined)[] {
  const fates = Array<Kind | undefined>(scenario.scores.length).fill(undefined);
  const mark = (fate: Kind, lists: readonly { books: Iterable<number> }[]): void => {
    for (const { books } of lists) for (const book of books) fates[book] = fate;
  };
  mark(plan ? FATES.elsewhere : ON_OFFER, scenario.libraries);
  if (!plan) return fates;
  mark(FATES.unlisted, plan.map(({ library }) => scenario.libraries[library]));
  mark(FATES.late, plan);
  mark(FATES.scanned, shipments(plan, scenario));
  return fates;
}

function usesOf(
  plan: Plan,
  { scenario, fates }: { scenario: Scenario; fates: (Kind | undefined)[] },
): Bars {
  const bars = new Bars(Object.values(USES), { first: 1, last: plan.length });
  const shipped = new Set<number>();
  shipments(plan, scenario).forEach(({ library, day, books }, place) => {
    const held = scenario.libraries[library];
    const fresh = books.filter((book) => !shipped.has(book)).length;
    for (const book of books) shipped.add(book);
    const room = capacity(held, { day, days: scenario.days }) - books.length;
    const missed = held.books.filter((book) => fates[book] !== FATES.scanned).length;
    const at = place + 1;
    bars.add(USES.fresh, { at, amount: fresh });
    bars.add(USES.repeated, { at, amount: books.length - fresh });
    bars.add(USES.spare, { at, amount: Math.min(room, missed) });
    bars.add(USES.late, { at, amount: plan[place].books.length - books.length });
  });
  return bars;
}

function signUpTimes({ libraries }: Scenario): Bars {
  const kind = { name: "libraries", colour: ON_OFFER.colour };
  const last = libraries.reduce((most, { signUpDays }) => Math.max(most, signUpDays), 1);
  const bars = new Bars([kind], { first: 1, last });
  for (const { signUpDays } of libraries) bars.add(kind, { at: signUpDays, amount: 1 });
  return bars;
}

function figure(value: number): string {
  return value.toLocaleString("en-US");
}
