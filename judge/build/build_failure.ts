/** The source does not build: the verdict `CE`. */
export class BuildFailure extends Error {
  /** The likely cause, in the judge's own words. */
  advice: string | undefined;

  constructor(compilerMessage: string, advice?: string) {
    super(compilerMessage);
    this.advice = advice;
  }
}

/** The source may well build, but has nothing that the judge can call. */
export class Uncallable extends BuildFailure {}

/** What is said of a kata's own file that does not build. */
export function doesNotBuild(message: string): string {
  return `it does not build.\n${message.slice(0, 1500).trim()}`;
}
