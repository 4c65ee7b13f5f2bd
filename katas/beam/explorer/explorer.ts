/// <reference lib="dom" />
import type { Point, Room } from "../geometry.ts";
import { solution } from "../solution.ts";
import { Lens, roomPicture, unfoldedPicture } from "./pictures.ts";
import { copyOf, inputOf, type Shot, type Survey, survey } from "./survey.ts";
import { headline, pair, storyOf } from "./words.ts";

/** Counting beyond the picture can take a second, so it waits for a drag to rest. */
const COUNT_AFTER_MS = 200;

export function part<Kind extends Element = HTMLElement>(name: string): Kind {
  return document.querySelector<Kind>(`#beam-${name}`)!;
}

/** Shows a room and one chosen shot. */
export class Explorer {
  #survey: Survey;
  /** The copy of the room whose guard is aimed at. At first it is a shot with two bounces. */
  #aim = "1,1";
  #counting: ReturnType<typeof setTimeout> | undefined;

  constructor(room: Room, signal: AbortSignal) {
    this.#survey = survey(room);
    signal.addEventListener("abort", () => clearTimeout(this.#counting));
    this.open(room);
  }

  get room(): Room {
    return this.#survey.room;
  }

  get #chosen(): Shot | undefined {
    const { room, shots } = this.#survey;
    return shots.find(({ target }) => copyOf(room, target) === this.#aim) ?? shots.at(-1);
  }

  /** Shows a room, and fits the range slider to it. */
  open(room: Room): void {
    const roomy = Math.min(10_000, 8 * Math.max(room.width, room.height));
    part<HTMLInputElement>("range").max = String(Math.max(room.distance, roomy));
    this.show(room);
  }

  show(room: Room): void {
    this.#survey = survey(room);
    part<HTMLInputElement>("input").value = inputOf(room);
    part<HTMLInputElement>("range").value = String(room.distance);
    part("range-text").textContent = room.distance.toLocaleString("en-US");
    part<HTMLSelectElement>("case").value = "";
    part("problem").textContent = "";
    for (const person of ["you", "guard"] as const) {
      const { x, y } = Lens.onRoom(room).project(room[person]);
      part(person).setAttribute("transform", `translate(${x} ${y})`);
      part(person).ariaLabel = `${person} at ${pair(room[person])}: move with the arrow keys`;
    }
    this.#showNotes();
    this.#showTotal();
    this.#showShot();
  }

  /** By its place among the shots, nearest first. */
  choose(index: number): void {
    const shot = this.#survey.shots[index];
    if (!shot || shot === this.#chosen) return;
    this.#aim = copyOf(this.room, shot.target);
    this.#showShot();
  }

  /** `at` is a place on the unfolded picture. */
  chooseNear(at: Point): void {
    const lens = Lens.onImages(this.#survey);
    const gaps = this.#survey.shots.map(({ target }) => lens.project(target))
      .map(({ x, y }) => Math.hypot(x - at.x, y - at.y));
    this.choose(gaps.indexOf(Math.min(...gaps)));
  }

  chooseNextSelfHit(): void {
    const { shots } = this.#survey;
    const chosen = this.#chosen;
    const current = shots.findIndex((shot) => shot === chosen);
    const selfHits = [...shots.keys()].filter((index) => shots[index].outcome === "self");
    this.choose(selfHits.find((index) => index > current) ?? selfHits[0]);
  }

  #showShot(): void {
    const { shots } = this.#survey;
    const chosen = this.#chosen;
    const index = shots.findIndex((shot) => shot === chosen);
    part("room").firstElementChild!.innerHTML = roomPicture(this.#survey, chosen);
    part("unfolded").innerHTML = unfoldedPicture(this.#survey, chosen);
    for (const name of ["room", "unfolded"]) part<SVGSVGElement>(name).setCurrentTime(0);
    Object.assign(part("shot"), { max: Math.max(0, shots.length - 1), value: index });
    part("shot-text").textContent = `${index + 1} of ${shots.length}`;
    part("story").textContent = storyOf(this.room, chosen);
    part<HTMLButtonElement>("next-self").disabled = !shots.some(({ outcome }) =>
      outcome === "self"
    );
  }

  #showNotes(): void {
    const scaleOf = (lens: Lens): string => lens.isStretched ? " Not to scale." : "";
    part("room-note").textContent = "Drag yourself or the guard." + scaleOf(Lens.onRoom(this.room));
    part("unfolded-note").textContent = "Click a guard to aim." +
      (this.#survey.isWhole ? "" : " The nearest only.") + scaleOf(Lens.onImages(this.#survey));
  }

  #showTotal(): void {
    const { room: { width, height, you, guard, distance }, shots, isWhole } = this.#survey;
    const total = part("total");
    clearTimeout(this.#counting);
    if (isWhole) {
      total.textContent = headline(shots.filter(({ outcome }) => outcome === "hit").length);
      return;
    }
    total.textContent = "Counting…";
    this.#counting = setTimeout(() => {
      const hits = solution([width, height], [you.x, you.y], [guard.x, guard.y], distance);
      total.textContent = headline(hits);
    }, COUNT_AFTER_MS);
  }
}
