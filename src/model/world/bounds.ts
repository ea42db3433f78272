/** Stated limits, far above real use. */
export const WORLD_LIMITS = { pages: 10_000, otherNames: 20, sessionNumber: 100_000 } as const;
