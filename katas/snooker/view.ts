import { element, label, svg, type ViewArgs } from "@judge";
import { type Ball, BALLS, readBalls } from "./balls.ts";
import { solution } from "./solution.ts";

const PAINT: Record<Ball, string> = {
  red: "#d7261e",
  yellow: "#ffd522",
  green: "#27b357",
  brown: "#8a5324",
  blue: "#1f66e0",
  pink: "#ff9fc0",
  black: "#111",
};
const BAIZE = "#0b4a2c";
const WARNING = "#ffb3a7";
const BALLS_PER_ROW = 12;
const COLUMN_WIDTH = 52;
const MARGIN = 20;
const HEADING_HEIGHT = 52;

/** Draws the balls in the order potted, each above the running total. Those after a foul fade. */
export function view({ input, answer }: ViewArgs): string {
  const balls = readBalls(input);
  const totals = solution(balls);
  const answered = answer?.match(/\S+/g) ?? [];
  const rowHeight = answer === undefined ? 72 : 90;
  const pots = balls.map((ball, index) => {
    const x = MARGIN + COLUMN_WIDTH * (index % BALLS_PER_ROW + 0.5);
    const y = HEADING_HEIGHT + 20 + rowHeight * Math.floor(index / BALLS_PER_ROW);
    const differs = answer !== undefined && answered[index] !== totals[index];
    return element("g", { transform: `translate(${x} ${y})` }, [
      drawBall(ball, index < totals.length),
      index < totals.length ? drawTotal(totals[index]) : "",
      differs ? label(answered[index]?.slice(0, 5) ?? "none", { y: 54, fill: WARNING }) : "",
    ]);
  });
  const width = 2 * MARGIN + COLUMN_WIDTH * BALLS_PER_ROW;
  const height = HEADING_HEIGHT + rowHeight * Math.ceil(balls.length / BALLS_PER_ROW) + 4;
  const title = describe(totals);
  const remark = answer === undefined ? "" : remarkOn(answered, totals);
  return svg({ width, height, title }, [
    element("rect", { width, height, fill: BAIZE }),
    label(title, { x: MARGIN + 8, y: 34, fill: "#fff", "font-size": 17, "font-weight": 600 }),
    label(remark, {
      x: width - MARGIN,
      y: 34,
      fill: WARNING,
      "font-size": 13,
      "text-anchor": "end",
    }),
    element("g", { "text-anchor": "middle", "font-size": 14 }, pots),
  ]);
}

function describe(totals: string[]): string {
  if (totals.at(-1) !== "foul") return `A break of ${totals.at(-1)}`;
  return `A break of ${totals.at(-2) ?? 0}, then a foul`;
}

function remarkOn(answered: string[], totals: string[]): string {
  if (answered.length > totals.length) return "The answer goes on too long";
  return answered.join(" ") === totals.join(" ") ? "" : "Second line: where the answer differs";
}

/** The value is written on the ball, so that colour is not the only clue. */
function drawBall(ball: Ball, played: boolean): string {
  const ink = ["yellow", "green", "pink"].includes(ball) ? "#111" : "#fff";
  return element("g", { opacity: played ? undefined : 0.3 }, [
    element("circle", { r: 16, fill: PAINT[ball], stroke: "#fff" }),
    label(BALLS.indexOf(ball) + 1, { y: 5, fill: ink }),
  ]);
}

function drawTotal(total: string): string {
  return label(total, { y: 36, fill: total === "foul" ? WARNING : "#fff", "font-weight": 600 });
}
