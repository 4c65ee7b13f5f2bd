/// <reference lib="dom" />
import type { Point } from "../geometry.ts";
import { type Explorer, part } from "./explorer.ts";
import { Lens } from "./pictures.ts";
import { withPersonAt } from "./survey.ts";

const ARROWS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: 1 }],
  ["ArrowDown", { x: 0, y: -1 }],
]);

/** Connects the handles, the sliders and the unfolded picture to `explorer`. */
export function watchControls(explorer: Explorer): void {
  watchHandle(explorer, "you");
  watchHandle(explorer, "guard");
  const [range, shot] = ["range", "shot"].map((name) => part<HTMLInputElement>(name));
  range.oninput = () => explorer.show({ ...explorer.room, distance: range.valueAsNumber });
  shot.oninput = () => explorer.choose(shot.valueAsNumber);
  part("next-self").onclick = () => explorer.chooseNextSelfHit();
  const unfolded = part<SVGSVGElement>("unfolded");
  unfolded.onpointerdown = unfolded.onpointermove = (event) => {
    if (event.buttons === 1) explorer.chooseNear(placeOf(event, unfolded));
  };
}

function watchHandle(explorer: Explorer, person: "you" | "guard"): void {
  const handle = part<SVGGElement>(person);
  const moveTo = (to: Point): void => {
    const room = withPersonAt(explorer.room, { person, to });
    const [before, now] = [explorer.room[person], room[person]];
    if (before.x !== now.x || before.y !== now.y) explorer.show(room);
  };
  handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
  handle.onpointermove = (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    moveTo(Lens.onRoom(explorer.room).unproject(placeOf(event, part("room"))));
  };
  handle.onkeydown = (event) => {
    const arrow = ARROWS.get(event.key);
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { room } = explorer;
    const stepBy = (cells: number): Point => ({
      x: room[person].x + arrow.x * cells,
      y: room[person].y + arrow.y * cells,
    });
    const cells = event.shiftKey ? 10 : 1;
    // In a corridor the only way past the other person is over them.
    const isBlocked = withPersonAt(room, { person, to: stepBy(cells) }) === room;
    moveTo(stepBy(isBlocked ? cells + 1 : cells));
  };
}

function placeOf({ clientX, clientY }: PointerEvent, picture: SVGSVGElement): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()!.inverse());
}
