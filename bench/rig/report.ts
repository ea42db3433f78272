import type { Stage } from './stage';

/** What was measured, and the baseline of the same run that it is held against. */
export interface Figure {
  measured: number;
  against: number;
  /** Follows the baseline in the table: "for the parse". */
  baseline: string;
  /** Milliseconds, unless this says otherwise. */
  unit?: (value: number) => string;
}

/** One row of the table. It holds if `measured / against` is at most `most`. */
export interface Row {
  what: string;
  most: number;
  take(stage: Stage): Promise<Figure>;
}

/** The value that this share of the samples does not exceed. */
function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? NaN;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);
export const p95 = (samples: readonly number[]): number => percentile(samples, 0.95);

export async function sampled<T>(
  rounds: number,
  take: (round: number) => Promise<T>,
): Promise<T[]> {
  const samples: T[] = [];
  while (samples.length < rounds) samples.push(await take(samples.length));
  return samples;
}

/** Takes turns between the subjects, so that a busy moment on the machine falls on all. */
export async function inTurns<S, T>(
  subjects: readonly S[],
  rounds: number,
  take: (subject: S, round: number) => Promise<T>,
): Promise<T[][]> {
  const samples = subjects.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries())
      samples[index]?.push(await take(subject, round));
  }
  return samples;
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en');
const ms = (value: number): string => `${whole(value)} ms`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export const TABLE_HEAD =
  '| What | Measured | Against | Ratio | At most |\n| --- | --- | --- | --- | --- |';

/** The row in Markdown. A ratio that is no number is a miss. */
export function tableRow({ what, most }: Row, figure?: Figure): { text: string; holds: boolean } {
  const line = (...cells: string[]): string => `| ${[what, ...cells, `${most}x`].join(' | ')} |`;
  if (!figure) return { text: line('', '', '**failed**'), holds: false };
  const { measured, against, baseline, unit = ms } = figure;
  const holds = measured / against <= most;
  const ratio = `${(measured / against).toFixed(most < 0.25 ? 3 : 2)}x`;
  const result = holds ? ratio : `**${ratio}: missed**`;
  return { text: line(unit(measured), `${unit(against)} ${baseline}`, result), holds };
}
