/**
 * A state machine. The scores, the striker, the number of reds and the ball on are the whole state:
 * in the final sequence the colours left are the ball on and those above it, and before it all six
 * are there. A stroke is a foul, a miss or a pot. O(1) time per word of the log.
 */
export function solution(log: string[]): string[] {
  const frame: Frame = { scores: { A: 0, B: 0 }, striker: "A", reds: 15, on: "red" };
  return log.map((line) => play(frame, line.trim().split(/\s+/)));
}

type Player = "A" | "B";

interface Frame {
  scores: Record<Player, number>;
  striker: Player;
  reds: number;
  /** `red`, `colour`, or the name of a colour in the final sequence. */
  on: string;
}

interface Stroke {
  /** The ball on, with a called colour filled in. */
  ballOn: string;
  /** The ball to hit first: the free ball if there is one, else the ball on. */
  target: string;
  hit: string;
  potted: string[];
}

const BY_VALUE = ["red", "yellow", "green", "brown", "blue", "pink", "black"];
const MIN_PENALTY = 4;

/** Applies one line of the log, and returns the line to print. */
function play(frame: Frame, words: string[]): string {
  if (words[0] === "concede") return `${opponent(words[1] as Player)} wins`;
  if (words[0] === "again") frame.striker = opponent(frame.striker);
  else if (words[0] === "toss") frame.striker = words[1] as Player;
  else {
    const stroke = readStroke(words, frame.on);
    const isLastStroke = frame.on === "black" && (isFoul(stroke) || stroke.potted.length > 0);
    strike(frame, stroke);
    if (isLastStroke) return result(frame);
  }
  return [frame.scores.A, frame.scores.B, frame.striker, frame.on, pointsLeft(frame)].join(" ");
}

function readStroke(words: string[], on: string): Stroke {
  const hitAt = words.indexOf("hit");
  const ballOn = words[0] === "call" ? words[1] : on;
  const target = words[0] === "free" ? words[1] : ballOn;
  const [hit, _pot, ...potted] = words.slice(hitAt + 1);
  return { ballOn, target, hit, potted };
}

function strike(frame: Frame, stroke: Stroke): void {
  frame.reds -= stroke.potted.filter((ball) => ball === "red").length;
  if (isFoul(stroke)) {
    frame.scores[opponent(frame.striker)] += penalty(stroke);
    endTurn(frame);
  } else if (stroke.potted.length === 0) {
    endTurn(frame);
  } else {
    // Only reds score once each. A free ball potted with a colour adds nothing.
    frame.scores[frame.striker] += frame.on === "red" ? stroke.potted.length : value(stroke.ballOn);
    frame.on = onAfterPot(frame, stroke);
  }
}

function isFoul({ ballOn, target, hit, potted }: Stroke): boolean {
  return hit !== target || potted.some((ball) => ball !== target && ball !== ballOn);
}

function penalty({ ballOn, target, hit, potted }: Stroke): number {
  // A free ball counts as the ball on, which is in the list already.
  const others = [hit, ...potted].filter((ball) => ball !== target);
  return Math.max(MIN_PENALTY, value(ballOn), ...others.map(value));
}

function endTurn(frame: Frame): void {
  frame.striker = opponent(frame.striker);
  if (!inFinalSequence(frame)) frame.on = redOrYellow(frame);
}

function onAfterPot(frame: Frame, { potted }: Stroke): string {
  if (frame.on === "red") return "colour";
  if (frame.on === "colour") return redOrYellow(frame);
  // The last black stays on, ready to be respotted after a tie.
  if (frame.on === "black" || !potted.includes(frame.on)) return frame.on;
  return BY_VALUE[BY_VALUE.indexOf(frame.on) + 1];
}

function pointsLeft(frame: Frame): number {
  const lowestColour = inFinalSequence(frame) ? frame.on : "yellow";
  const colours = BY_VALUE.slice(BY_VALUE.indexOf(lowestColour));
  const colourPoints = colours.reduce((sum, colour) => sum + value(colour), 0);
  return 8 * frame.reds + colourPoints + (frame.on === "colour" ? value("black") : 0);
}

function result({ scores: { A, B } }: Frame): string {
  if (A > B) return "A wins";
  return B > A ? "B wins" : "tie";
}

function inFinalSequence({ on }: Frame): boolean {
  return on !== "red" && on !== "colour";
}

function redOrYellow({ reds }: Frame): string {
  return reds > 0 ? "red" : "yellow";
}

/** `white` and `none` are worth 0. */
function value(ball: string): number {
  return BY_VALUE.indexOf(ball) + 1;
}

function opponent(player: Player): Player {
  return player === "A" ? "B" : "A";
}
