/// <reference lib="dom" />
import { BASE, type Gift, type Point } from "../rules/scenario.ts";
import { Camera, type Pixel } from "./camera.ts";
import { Crowd } from "./crowd.ts";
import type { Game } from "./game.ts";
import { watchGestures } from "./gestures.ts";
import { between, type Box, boxAround, lead, outlookOf } from "./outlook.ts";
import { paintMap, shownPosition } from "./paint_map.ts";
import { paletteOf } from "./palette.ts";
import { describeTarget } from "./words.ts";

/** How many pixels a click may miss by. */
const CLICK_RADIUS = 16;
/** Targets this few pixels apart cannot be told apart by clicking. */
const SAME_SPOT = 6;

/** The canvas: what it shows, and what clicking on it means. */
export class MapView {
  readonly camera = new Camera();
  readonly #canvas: HTMLCanvasElement;
  #shown: { game: Game; crowd: Crowd } | undefined;
  #showsWholeMap = true;
  /** The outlook as the last frame showed it, and as it was when that second began. */
  #glide: { time: number; from: Box; shown: Box } | undefined;

  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.#canvas = canvas;
    watchGestures(canvas, {
      tap: (at) => {
        this.#aimAt(at);
        onChange();
      },
      hover: (at) => {
        const target = at && this.#targetAt(at);
        canvas.title = target ? describeTarget(target) : "";
        canvas.style.cursor = target ? "pointer" : "";
      },
      drag: (by) => {
        this.pan(by);
        onChange();
      },
      zoom: (factor, anchor) => {
        this.zoom(factor, anchor);
        onChange();
      },
    });
  }

  show(game: Game): void {
    this.#shown = { game, crowd: new Crowd(game.flight.scenario.gifts) };
    this.#glide = undefined;
    this.showWholeMap();
  }

  showWholeMap(): void {
    this.#showsWholeMap = this.camera.follows = true;
  }

  pan(by: Pixel): void {
    this.#showsWholeMap = this.camera.follows = false;
    this.camera.pan(by);
  }

  /** Without an anchor it zooms on the sleigh, or in free view on the middle. */
  zoom(factor: number, anchor?: Pixel): void {
    const { camera } = this;
    if (!this.#shown) return;
    const sleigh = camera.pixelOf(shownPosition(this.#shown.game));
    camera.zoom(factor, anchor ?? (camera.follows ? sleigh : camera.pixelOf(camera.centre)));
    this.#showsWholeMap = false;
    // Zooming in on somewhere else is looking there: following would pull the view away again.
    if (anchor && !camera.shows(camera.pixelOf(shownPosition(this.#shown.game)))) {
      camera.follows = false;
    }
  }

  /** `isMoving` is whether the sleigh has moved since the last frame. */
  paint(isMoving: boolean): void {
    const { camera } = this;
    const canvas = this.#canvas;
    if (!this.#shown || canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    const { game, crowd } = this.#shown;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    const [width, height] = [camera.width, camera.height]
      .map((size) => Math.round(size * Math.min(2, devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    const [sleigh, outlook] = [shownPosition(game), this.#outlook(game)];
    if (this.#showsWholeMap) {
      camera.fit(boxAround([...crowd.corners, ...camera.follows ? [sleigh, ...outlook] : []]));
    } else if (camera.follows && isMoving) lead(camera, { sleigh, outlook });
    const context = canvas.getContext("2d", { alpha: false })!;
    context.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
    paintMap({ context, camera, palette: paletteOf(canvas), crowd, game });
  }

  toggleFollowing(): void {
    this.camera.follows = !this.camera.follows;
    if (this.camera.follows && this.#shown) this.camera.centre = shownPosition(this.#shown.game);
  }

  /** It glides from one second to the next as the sleigh does, so that the camera never jumps. */
  #outlook(game: Game): Box {
    const { time } = game.flight.now;
    const to = outlookOf(game);
    const last = this.#glide;
    const from = !last ? to : last.time === time ? last.from : last.shown;
    const shown: Box = [between(to[0], from[0], game.lag), between(to[1], from[1], game.lag)];
    this.#glide = { time, from, shown };
    return shown;
  }

  /** The first click plans a route, and a second on the same spot flies it. */
  #aimAt(at: Pixel): void {
    const game = this.#shown?.game;
    if (!game) return;
    const { c, r } = this.camera.pointAt(at);
    const target = this.#targetAt(at) ?? { c: Math.round(c), r: Math.round(r) };
    const aimed = game.aim?.target;
    const isSame = aimed && this.#pixelsBetween(this.camera.pixelOf(target), aimed) <= SAME_SPOT;
    if (isSame) game.engage();
    else game.aimAt(target);
  }

  #targetAt(at: Pixel): Point | Gift | undefined {
    if (!this.#shown) return undefined;
    if (this.#pixelsBetween(at, BASE) <= CLICK_RADIUS / 2) return BASE;
    const { scenario, servedAt } = this.#shown.game.flight;
    let nearest: Gift | undefined;
    let least = CLICK_RADIUS;
    for (const gift of scenario.gifts) {
      const pixels = this.#pixelsBetween(at, gift);
      if (pixels <= least && !servedAt.has(gift)) [nearest, least] = [gift, pixels];
    }
    return nearest;
  }

  #pixelsBetween({ x, y }: Pixel, { c, r }: Point): number {
    return Math.hypot(this.camera.x(c) - x, this.camera.y(r) - y);
  }
}
