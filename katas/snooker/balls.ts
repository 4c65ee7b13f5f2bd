import { Reader } from "@judge";

/** In order of value, from 1 to 7. */
export const BALLS = ["red", "yellow", "green", "brown", "blue", "pink", "black"] as const;
export type Ball = typeof BALLS[number];

export const MAX_POTS = 100;

/** Reads an input, and throws a `Rejection` if it is not a line of 1 to 100 balls. */
export function readBalls(input: string): Ball[] {
  const read = new Reader(input);
  const balls: Ball[] = [];
  do {
    if (balls.length === MAX_POTS) read.reject(`there must be at most ${MAX_POTS} balls`);
    balls.push(read.oneOf("a ball", BALLS));
  } while (!read.atLineEnd());
  read.end();
  return balls;
}
