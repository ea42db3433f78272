import { CRS, latLng, Transformation, type LatLng, type Map as LeafletMap } from 'leaflet';
import { createContext } from 'svelte';
import type { Point } from '../../../../src/model/map/line';

/**
 * A picture's size at zoom 0. Leaflet takes the tiles of the nearest whole zoom, and at this size
 * those are always shrunk and never stretched.
 */
export const AT_ZOOM_0 = 45 / 64;

/** A flat world whose y runs down, as a picture's does. */
export const PIXELS = {
  ...CRS.Simple,
  transformation: new Transformation(AT_ZOOM_0, 0, AT_ZOOM_0, 0),
};

export const toLatLng = ([x, y]: Point): LatLng => latLng(y, x);
export const toPoint = ({ lat, lng }: LatLng): Point => [lng, lat];

/** The Leaflet map that a line or a pin is inside. */
export const [enclosingMap, provideMap] = createContext<() => LeafletMap>();
