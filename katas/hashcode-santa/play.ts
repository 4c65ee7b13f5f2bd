/// <reference lib="dom" />
// The Santa game. game/flight.ts explains its one trick, loading by time travel.
import type { PlayArgs } from "@judge";
import { App } from "./game/app.ts";

export async function play(args: PlayArgs<HTMLElement>): Promise<void> {
  const app = new App(args);
  await app.open(new URLSearchParams(location.search).get("case") ?? "");
  app.run();
}
