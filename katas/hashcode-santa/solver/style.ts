/** A way of flying, as the constants of the search. They were tuned on the final's scenarios. */
export interface Style {
  readonly name: string;
  /** Whether to try every thrust each second and serve all who are in range, or to aim at one. */
  readonly sweeps: boolean;
  /** Stops this many ranges or caps of velocity apart count as different, in beams up to a width. */
  readonly grain: { readonly ranges: number; readonly caps: number; readonly upToWidth: number };
  /** Whether to rank stops again by what lies ahead of them. */
  readonly looksAhead: boolean;

  /** The most hops to try for each length of hop. */
  readonly hops: number;
  /** The share of its velocity that a hop wishes to keep. */
  readonly momentum: number;
  /** How far the wish strays from that, as a share of what the hop's thrusts could change. */
  readonly wander: number;
  /** See `Course.lean`. */
  readonly lean: number;
  /** Legs out from the base, for each place in the beam. */
  readonly departures: number;
  /** The top speed wished for at a trip's first child, as a share of a dash's. */
  readonly arrivalSpeed: number;

  /** Seconds that it takes to serve a child who has no neighbours. */
  readonly serviceSeconds: number;
  /** The share of recent trips' earnings per second that a second is charged at. */
  readonly haste: number;
  /** How much the latest trip counts in those earnings. */
  readonly recency: number;
  /** The share of the round trip that a stop with a full load is not yet charged for. */
  readonly credit: number;
  /** The share of its braking time that a stop is charged in mid-trip, and when it turns home. */
  readonly braking: { readonly midTrip: number; readonly turning: number };
  /** Stops more than this share of a trip behind the best finished trip are given up. */
  readonly patience: number;
}

/** For crowds, where many children are in range at once. */
export const SWEEPING: Style = {
  name: "sweeping",
  sweeps: true,
  grain: { ranges: 4, caps: 1.2, upToWidth: 100 },
  looksAhead: false,
  hops: 5,
  momentum: 0.9,
  wander: 0.5,
  lean: 0,
  departures: 5,
  arrivalSpeed: 0.37,
  serviceSeconds: 0.4,
  haste: 0.7,
  recency: 0.3,
  credit: 0.8,
  braking: { midTrip: 0.4, turning: 0.2 },
  patience: 0.45,
};

/** For short trips to children who are a second or two apart. */
export const DARTING: Style = {
  name: "darting",
  sweeps: false,
  grain: { ranges: 2, caps: 1.8, upToWidth: 20 },
  looksAhead: false,
  hops: 20,
  momentum: 0.4,
  wander: 0.4,
  lean: 1,
  departures: 8,
  arrivalSpeed: 0.25,
  serviceSeconds: 1.5,
  haste: 0.96,
  recency: 0.15,
  credit: 0.92,
  braking: { midTrip: 0.65, turning: 0.07 },
  patience: 0.2,
};

/** For long runs among scattered children, where speed is too dear to shed. */
export const GLIDING: Style = {
  ...DARTING,
  name: "gliding",
  grain: { ranges: 8, caps: 0.75, upToWidth: 5000 },
  looksAhead: true,
  hops: 6,
  momentum: 0.9,
  wander: 1.5,
  lean: 3.5,
  departures: 12,
  arrivalSpeed: 0.21,
  serviceSeconds: 4,
  braking: { midTrip: 0.17, turning: 0.07 },
};
