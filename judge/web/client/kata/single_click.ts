/** For a button that its first click changes or moves, so that a second would do something else. */
export function singleClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => void (detail < 2 && act());
}
