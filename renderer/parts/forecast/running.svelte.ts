import type { Report } from '../../../src/forecast/forecast';
import { startThread, type Thread } from '../../ui/browser/threads';
import type { Forecaster, Job } from './worker';
import ForecastWorker from './worker?worker';

/** Long enough not to start afresh on every digit typed. */
const SETTLE_MS = 200;

interface Running {
  readonly report: Report | undefined;
  readonly fault: string | undefined;
}

/** Runs a forecast off the main thread for as long as the component lives, and anew when the job changes. */
export function runForecast(job: () => Job | undefined): Running {
  let report = $state.raw<Report>();
  let fault = $state<string>();
  let first = true;

  $effect(() => {
    const wanted = job();
    report = fault = undefined;
    if (!wanted) return undefined;
    let thread: Thread<Forecaster> | undefined;
    const timer = setTimeout(
      () => {
        thread = startThread(ForecastWorker, (news: Report) => (report = news));
        thread
          .call((served) => served.run(wanted))
          .catch((error: Error) => error.name !== 'AbortError' && (fault = error.message));
      },
      first ? 0 : SETTLE_MS,
    );
    first = false;
    return () => {
      clearTimeout(timer);
      thread?.stop();
    };
  });

  return {
    get report() {
      return report;
    },
    get fault() {
      return fault;
    },
  };
}
