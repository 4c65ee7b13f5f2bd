// WA: A foul with only the black left ends the frame, just as a pot does.
const BALLS = ["red", "yellow", "green", "brown", "blue", "pink", "black"];
const value = (ball: string): number => BALLS.indexOf(ball) + 1;

export function solution(log: string[]): string[] {
  const scores = [0, 0];
  let striker = 0;
  let reds = 15;
  let on = "red";

  /** Plays a stroke, and returns whether it ends the play. */
  function strike(words: string[]): boolean {
    const ballOn = words[0] === "call" ? words[1] : on;
    const target = words[0] === "free" ? words[1] : ballOn;
    const [hit, _pot, ...potted] = words.slice(words.indexOf("hit") + 1);
    const foul = hit !== target || potted.some((ball) => ball !== target && ball !== ballOn);
    reds -= potted.filter((ball) => ball === "red").length;
    if (foul || potted.length === 0) {
      striker = 1 - striker;
      const others = [hit, ...potted].filter((ball) => ball !== target);
      if (foul) scores[striker] += Math.max(4, value(ballOn), ...others.map(value));
      if (on === "red" || on === "colour") on = reds > 0 ? "red" : "yellow";
      return false;
    }
    scores[striker] += on === "red" ? potted.length : value(ballOn);
    if (on === "black") return true;
    if (on === "red") on = "colour";
    else if (on === "colour") on = reds > 0 ? "red" : "yellow";
    else if (potted.includes(on)) on = BALLS[value(on)];
    return false;
  }

  return log.map((line) => {
    const words = line.split(" ");
    if (words[0] === "concede") return words[1] === "A" ? "B wins" : "A wins";
    if (words[0] === "again") striker = 1 - striker;
    else if (words[0] === "toss") striker = "AB".indexOf(words[1]);
    else if (strike(words)) {
      return scores[0] === scores[1] ? "tie" : scores[0] > scores[1] ? "A wins" : "B wins";
    }
    let left = 8 * reds + (on === "colour" ? 7 : 0);
    for (let colour = Math.max(2, value(on)); colour <= 7; colour++) left += colour;
    return `${scores[0]} ${scores[1]} ${"AB"[striker]} ${on} ${left}`;
  });
}
