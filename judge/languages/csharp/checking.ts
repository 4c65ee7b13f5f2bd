import { type Checking, crashIn } from "../faults.ts";

/** Optimised code shares the place that throws, so its trace may name the method's first line. */
export const checking: Checking = {
  onlyPlaces: true,
  toolchain: ({ build }) => ({ build: build && [...build, "-optimize-"] }),
  findings: (stderr) => crashIn(stderr, /^Unhandled exception\. (?:[\w.+]*[.+])?(.*)/),
};
