import type { Work } from '../../../src/base/work';
import { readLines, type Line } from '../../../src/log/format/file';
import { sliceBySlice, type Watch } from '../../ui/browser/slices';

function* reading(text: string): Work<Line[]> {
  const lines: Line[] = [];
  let share = 0;
  for (const line of readLines(text, (done) => (share = done))) {
    lines.push(line);
    yield share;
  }
  return lines;
}

/** Reads a campaign file's lines without freezing the page. */
export function readInSlices(text: string, watch?: Watch): Promise<Line[]> {
  return sliceBySlice(reading(text), watch);
}
