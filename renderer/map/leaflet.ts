import { CRS, latLng, Transformation, type LatLng, type Map as LeafletMap } from 'leaflet';
import { createContext } from 'svelte';
import type { Point } from '../../src/maps/line';

/** A flat world whose y runs down, as a picture's does. */
export const PIXELS = { ...CRS.Simple, transformation: new Transformation(1, 0, 1, 0) };

export const toLatLng = ([x, y]: Point): LatLng => latLng(y, x);
export const toPoint = ({ lat, lng }: LatLng): Point => [lng, lat];

/** The Leaflet map that a line or a pin is inside. */
export const [enclosingMap, provideMap] = createContext<() => LeafletMap>();
