/** What a table takes from its seats. docs/seats.md states these. */
export const SEAT_LIMITS = {
  /** Phones that have asked for a seat, and have yet to be let in. */
  waiting: 12,
  requestBytes: 4096,
  lineLength: 500,
  linesADay: 10,
  /** A seat's open challenges. */
  challenges: 3,
  /** A seat may send so many at once, and then one a second. */
  burst: 20,
  /** Of any kind from one address, in any ten seconds or so. */
  requests: 600,
  connections: 200,
} as const;
