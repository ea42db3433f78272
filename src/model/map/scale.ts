import { checked } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { legSchema } from '../route/leg';
import { lengthOf, type Point } from './line';

/** Any closer, and being one pixel out would spoil every measurement. */
const LEAST_PIXELS = 10;

/** Miles a pixel, from two points that are so many miles apart. */
export function scaleFrom(ends: readonly Point[], miles: number | undefined): number {
  if (ends.length < 2) refuse('Mark two points on the map first.');
  if (lengthOf(ends) < LEAST_PIXELS) refuse('Those points are too close. Mark two further apart.');
  return checked(legSchema.pick({ miles: true }), { miles }).miles / lengthOf(ends);
}

/** Whole miles from 10 up, so that a shaky hand cannot add a day, and tenths below that. */
export function milesOf(points: readonly Point[], milesPerPixel: number): number | undefined {
  if (points.length < 2) return undefined;
  const miles = lengthOf(points) * milesPerPixel;
  return miles >= 10 ? Math.round(miles) : Math.max(0.1, Math.round(miles * 10) / 10);
}

/** The longest round distance for a scale bar: 1, 2 or 5 times a power of ten. */
export function scaleBarMiles(most: number): number {
  const power = Math.floor(Math.log10(most));
  const lengths = [5, 2, 1].map((digit) => Number(`${digit}e${power}`));
  return lengths.find((miles) => miles <= most) ?? most;
}
