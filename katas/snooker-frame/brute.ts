const VALUES: Record<string, number> = {
  none: 0,
  white: 0,
  red: 1,
  yellow: 2,
  green: 3,
  brown: 4,
  blue: 5,
  pink: 6,
  black: 7,
};
export const COLOURS: readonly string[] = ["yellow", "green", "brown", "blue", "pink", "black"];

/** Keeps every ball on a table, and takes the statement's rules one at a time. */
export function solution(log: string[]): string[] {
  const table = new Table();
  return log.map((line) => table.play(line));
}

/** A frame in progress. The generator and the validator ask it what can happen next. */
export class Table {
  /** The balls on the table, lowest first, without the white. */
  balls: string[] = [...Array<string>(15).fill("red"), ...COLOURS];
  /** What the last line left behind. */
  phase: "play" | "foul" | "tie" | "won" = "play";
  #mayChooseColour = false;
  #scores = [0, 0];
  #striker = 0;

  get on(): string {
    return this.#mayChooseColour ? "colour" : this.balls[0];
  }

  /** Applies one line of the log, and returns the line to print. */
  play(line: string): string {
    const words = line.trim().split(/\s+/);
    this.phase = "play";
    if (words[0] === "concede") {
      this.phase = "won";
      return words[1] === "A" ? "B wins" : "A wins";
    } else if (words[0] === "toss") {
      this.balls = ["black"];
      this.#striker = "AB".indexOf(words[1]);
    } else if (words[0] === "again") {
      this.#striker = 1 - this.#striker;
    } else {
      const onlyBlack = this.balls.length === 1;
      const before = this.#scores.join();
      this.#strike(words);
      if (onlyBlack && this.#scores.join() !== before) return this.#finish();
    }
    let left = this.#mayChooseColour ? 7 : 0;
    for (const ball of this.balls) left += ball === "red" ? 8 : VALUES[ball];
    return `${this.#scores.join(" ")} ${"AB"[this.#striker]} ${this.on} ${left}`;
  }

  #strike(words: string[]): void {
    const after = (keyword: string): string[] =>
      words.includes(keyword) ? words.slice(words.indexOf(keyword) + 1) : [];
    const [[called], [free], [hit], potted] = ["call", "free", "hit", "pot"].map(after);
    const ballOn = called ?? this.on;
    const worth = (ball: string): number => VALUES[ball === free ? ballOn : ball];
    const fair = hit === (free ?? ballOn) && potted.every((ball) => [ballOn, free].includes(ball));

    for (const ball of potted) {
      const staysDown = ball === "red" || (fair && !called && ball === ballOn);
      if (staysDown) this.balls.splice(this.balls.indexOf(ball), 1);
    }
    this.#mayChooseColour = fair && ballOn === "red" && potted.length > 0;
    if (fair && potted.length > 0) {
      const scoring = ballOn === "red" ? potted : [ballOn];
      for (const ball of scoring) this.#scores[this.#striker] += worth(ball);
      return;
    }
    this.#striker = 1 - this.#striker;
    if (fair) return;
    this.phase = "foul";
    this.#scores[this.#striker] += Math.max(4, ...[ballOn, hit, ...potted].map(worth));
  }

  #finish(): string {
    const lead = this.#scores[0] - this.#scores[1];
    this.phase = lead === 0 ? "tie" : "won";
    return lead === 0 ? "tie" : `${lead > 0 ? "A" : "B"} wins`;
  }
}
