import type { Report } from '../../../src/forecast/forecast';
import { HOST_STOPPED } from '../../storage/host';
import type { Job } from './worker';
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
    let worker: Worker | undefined;
    const timer = setTimeout(
      () => {
        worker = new ForecastWorker();
        worker.onmessage = ({ data }: MessageEvent<Report>) => (report = data);
        worker.onerror = (event) => {
          event.preventDefault();
          fault = event.message || HOST_STOPPED;
        };
        worker.postMessage(wanted);
      },
      first ? 0 : SETTLE_MS,
    );
    first = false;
    return () => {
      clearTimeout(timer);
      if (worker) worker.onmessage = null;
      worker?.terminate();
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
