/** Stated limits, far above real use. */
export const WORLD_LIMITS = {
  pages: 10_000,
  otherNames: 20,
  sessionNumber: 100_000,
  pictureBytes: 5 * 1024 * 1024,
  noteFiles: 1_000,
} as const;
