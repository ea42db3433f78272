/** Stated limits, far above real use. Input past one is refused before any work is done. */
export const LIMITS = {
  campaignFileBytes: 400 * 1024 * 1024,
  records: 1_000_000,
  importFileBytes: 10 * 1024 * 1024,
  mapImageBytes: 40 * 1024 * 1024,
  partySize: 24,
  legs: 200,
  legMiles: 20_000,
  journeyDays: 3_650,
  nameLength: 120,
  noteLength: 20_000,
  dicePerRoll: 100,
  dieSides: 1_000,
  tableRows: 1_000,
  rations: 1_000_000,
} as const;
