import { LIMITS } from '../../../../src/base/limits';
import { counted } from '../../../../src/base/phrases';
import { attempt, refuse, Refusal } from '../../../../src/base/refusal';
import {
  keepPin,
  pinDown,
  redraw,
  setPath,
  type ScaledMap,
  type Walked,
} from '../../../../src/model/map/drawing';
import { pointsOn, samePoint, type Path, type Point } from '../../../../src/model/map/line';
import { blankLeg, isBlank, type DraftLeg } from '../../../parts/legs/draft-leg';
import type { Draft } from '../../../parts/legs/draft.svelte';
import { announce, toast } from '../../../ui';

interface Step {
  legs: [DraftLeg, Path | undefined, DraftLeg['stops']][];
  index: number;
  begun: Point[] | undefined;
}

/** Draws a draft's legs on one map, one leg at a time. */
export class Pen {
  /** The leg in hand. */
  index = $state(0);
  /** The point that the next one placed will replace. */
  picked = $state<number>();
  /** A line that is too short to be a path, if it does not begin where the leg before ends. */
  #begun = $state.raw<Point[]>();
  #stopped: { page: number; point: Point } | undefined;
  #steps = $state.raw<Step[]>([]);

  /** How many of the first leg's points are behind the party. */
  readonly #behind: number;

  /** Legs before `first` have been travelled, and so has the `walked` part of that one. */
  constructor(
    readonly draft: Draft,
    readonly map: () => ScaledMap,
    readonly first = 0,
    readonly walked?: Walked,
  ) {
    const underfoot = draft.legs[first];
    this.#behind = walked && underfoot ? pinDown(map(), underfoot, walked) : 0;
    const undrawn = draft.legs.findIndex((leg, index) => index >= first && !leg.path);
    this.index = undrawn < 0 ? draft.legs.length - 1 : undrawn;
  }

  get points(): Point[] {
    const lineOf = (at: number): Point[] => pointsOn(this.map().hash, this.draft.legs[at]);
    const drawn = lineOf(this.index);
    return drawn.length > 0 ? drawn : (this.#begun ?? lineOf(this.index - 1).slice(-1));
  }

  /** How many points of the leg in hand stay put, because the party has been there. */
  get fixed(): number {
    if (this.#behind === 0)
      return this.index === this.first && this.first > 0 && this.points.length > 1 ? 1 : 0;
    if (this.index === this.first) return this.#behind;
    return this.index === this.first + 1 && !this.canTurnOff ? 1 : 0;
  }

  isFixed(point: number): boolean {
    return point < this.fixed;
  }

  /** Whether the party's leg runs on beyond it. */
  get canTurnOff(): boolean {
    const line = pointsOn(this.map().hash, this.draft.legs[this.first]);
    return this.#behind > 0 && line.length > this.#behind;
  }

  /** Ends the party's leg where it stands, and takes up a new one from there. */
  turnOff(): void {
    this.#step(() => {
      const { legs } = this.draft;
      if (legs.length >= LIMITS.legs) refuse(`A route can have at most ${LIMITS.legs} legs.`);
      redraw(this.map(), legs, this.first, this.walked?.line.points ?? []);
      const cut = legs[this.first];
      if (cut?.stops)
        cut.stops = cut.stops.filter(({ mile = Infinity }) => mile <= (cut.miles ?? 0));
      legs.splice(this.first + 1, 0, blankLeg(cut));
      this.take(this.first + 1);
    });
  }

  take(index: number): void {
    [this.index, this.picked, this.#begun] = [index, undefined, undefined];
  }

  /** With a `page`, the place that lies there becomes a stop. */
  place(point: Point, page?: number): void {
    if (this.picked !== undefined) return this.draw(this.points.with(this.picked, point));
    const leg = this.draft.legs[this.index];
    if (!leg || samePoint(this.points.at(-1), point)) return;
    const end = this.points.at(-1);
    const { miles } = leg;
    this.draw([...this.points, point]);
    // A stop that was clicked last is the leg's end only until the line goes on from it.
    const passed = samePoint(this.#stopped?.point, end ?? point) ? this.#stopped?.page : undefined;
    const stops = (leg.stops ?? []).map((stop) =>
      stop.page === passed ? { ...stop, mile: stop.mile ?? miles } : stop,
    );
    if (page !== undefined) stops.push(end ? { page } : { page, mile: 0 });
    if (stops.length > 0) leg.stops = stops;
    this.#stopped = page === undefined ? undefined : { page, point };
  }

  removePoint(point = this.picked ?? this.points.length - 1): void {
    if (point >= 0 && !this.isFixed(point)) this.draw(this.points.toSpliced(point, 1));
  }

  draw(points: Point[]): void {
    this.#step(() => {
      redraw(this.map(), this.draft.legs, this.index, points, this.points);
      this.#begun = points.length < 2 ? points : undefined;
    });
  }

  /** Goes on to the next leg, which is added if there is none. */
  nextLeg(): void {
    const { legs } = this.draft;
    const leg = legs[this.index];
    if (this.index < legs.length - 1) return this.take(this.index + 1);
    if (leg && isBlank(leg)) return toast('Draw this leg first.');
    this.#step(() => {
      if (legs.length >= LIMITS.legs) refuse(`A route can have at most ${LIMITS.legs} legs.`);
      this.take(legs.push(blankLeg(leg)) - 1);
    });
  }

  removeLeg(): void {
    this.#step(() => {
      const { legs } = this.draft;
      // The party cannot cross a gap, so the next leg begins where this one did.
      if (this.#behind > 0 || this.first > 0)
        redraw(this.map(), legs, this.index, this.points.slice(0, 1), this.points);
      legs.splice(this.index, 1);
      if (legs.length === 0) legs.push(blankLeg());
      this.take(Math.min(this.index, legs.length - 1));
    });
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  /** Takes back the latest change to the lines. What was typed since stays. */
  undo(): void {
    const step = this.#steps.at(-1);
    if (!step) return toast('There is no drawing to take back.');
    this.#steps = this.#steps.slice(0, -1);
    const underfoot = this.draft.legs[this.first]?.path;
    for (const [leg, path] of step.legs) if (leg.path !== path) setPath(this.map(), leg, path);
    for (const [leg, , stops] of step.legs) leg.stops = stops;
    this.draft.legs = step.legs.map(([leg]) => leg);
    this.#keepPin(underfoot);
    this.take(step.index);
    this.#begun = step.begun;
    this.#tell();
  }

  #step(change: () => void): void {
    const legs = this.draft.legs.map((leg): Step['legs'][number] => [leg, leg.path, leg.stops]);
    const before = { legs, index: this.index, begun: this.#begun };
    const outcome = attempt(change);
    if (outcome instanceof Refusal) return toast(outcome.message);
    this.#keepPin(legs[this.first]?.[1]);
    this.#steps = [...this.#steps, before];
    this.picked = this.draft.discarded = undefined;
    this.#tell();
  }

  #keepPin(was: Path | undefined): void {
    const leg = this.draft.legs[this.first];
    if (this.walked && this.#behind > 0 && leg && leg.path !== was)
      keepPin(this.map(), leg, this.walked);
  }

  #tell(): void {
    const miles = counted(this.draft.legs[this.index]?.miles ?? 0, 'mile');
    announce(`Leg ${this.index + 1}: ${counted(this.points.length, 'point')}, ${miles}.`);
  }
}
