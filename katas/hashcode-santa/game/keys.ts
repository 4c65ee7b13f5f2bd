import type { Acceleration } from "../rules/action.ts";
import type { Game } from "./game.ts";

/** By a key's name, in lower case. */
export const STEERING_KEYS: ReadonlyMap<string, Acceleration> = new Map([
  ["arrowup", "AccUp"],
  ["arrowdown", "AccDown"],
  ["arrowleft", "AccLeft"],
  ["arrowright", "AccRight"],
  ["w", "AccUp"],
  ["s", "AccDown"],
  ["a", "AccLeft"],
  ["d", "AccRight"],
]);

/** The commands that need nothing but the game. */
export const GAME_COMMANDS = {
  coast: (game) => game.coastOrPause(),
  replay: (game) => game.replayOrPause(),
  rewind: (game) => game.seek(game.flight.now.time - 1),
  rewindFar: (game) => game.seek(game.flight.now.time - 10),
  forward: (game) => game.seek(game.flight.now.time + 1),
  forwardFar: (game) => game.seek(game.flight.now.time + 10),
  aimNext: (game) => game.cycleAim(1),
  aimPrevious: (game) => game.cycleAim(-1),
  dropAim: (game) => game.aimAt(undefined),
  go: (game) => game.engage(),
  next: (game) => game.goNext(),
  home: (game) => game.goHome(),
  brake: (game) => game.brake(),
  undo: (game) => game.undo(),
  stopWatching: (game) => game.isWatching && game.undo(),
  restart: (game) => game.restart(),
} satisfies Record<string, (game: Game) => void>;

export type PageCommand =
  | "lessThrust"
  | "moreThrust"
  | "slower"
  | "faster"
  | "zoomIn"
  | "zoomOut"
  | "wholeMap"
  | "follow"
  | "submit"
  | "download"
  | "open"
  | "watchBest";

export type Command = keyof typeof GAME_COMMANDS | PageCommand;

/** By a key's name in lower case, after "shift+" where Shift makes a difference. */
export const COMMAND_KEYS: ReadonlyMap<string, Command> = new Map([
  [" ", "coast"],
  ["p", "replay"],
  ["z", "rewind"],
  ["shift+z", "rewindFar"],
  ["x", "forward"],
  ["shift+x", "forwardFar"],
  ["t", "aimNext"],
  ["shift+t", "aimPrevious"],
  ["escape", "dropAim"],
  ["g", "go"],
  ["enter", "go"],
  ["n", "next"],
  ["h", "home"],
  ["b", "brake"],
  ["u", "undo"],
  ["q", "lessThrust"],
  ["e", "moreThrust"],
  [",", "slower"],
  [".", "faster"],
  ["+", "zoomIn"],
  ["=", "zoomIn"],
  ["-", "zoomOut"],
  ["m", "wholeMap"],
  ["f", "follow"],
]);
