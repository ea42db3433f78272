import { forecast, type Case, type Report } from '../../../src/forecast/forecast';

export interface Job {
  cases: Case[];
  runs: number;
  advise: boolean;
}

/** Often enough to look alive, and seldom enough that drawing costs the page little. */
const REPORT_EVERY_MS = 120;

self.onmessage = ({ data: { cases, runs, advise } }: MessageEvent<Job>): void => {
  let reported = -Infinity;
  // A fixed seed keeps the figures still when the same plan is looked at again.
  for (const report of forecast(cases, { seed: 1, runs, advise })) {
    if (!report.done && performance.now() - reported < REPORT_EVERY_MS) continue;
    self.postMessage(report satisfies Report);
    reported = performance.now();
  }
};
