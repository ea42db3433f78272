import { forecast, type Case } from '../../../src/forecast/forecast';
import { serve, tell, tellProgress } from '../../ui/browser/threads';

export interface Job {
  cases: Case[];
  runs: number;
  advise: boolean;
}

const forecaster = {
  run({ cases, runs, advise }: Job): void {
    // A fixed seed keeps the figures still when the same plan is looked at again.
    for (const report of forecast(cases, { seed: 1, runs, advise })) {
      (report.done ? tell : tellProgress)(report);
    }
  },
};

export type Forecaster = typeof forecaster;

serve(forecaster);
