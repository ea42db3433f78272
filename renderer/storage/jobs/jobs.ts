import { upgraded } from '../../../src/log/copies/history';
import { storedText } from '../../../src/log/format/file';
import { sliceBySlice, type Watch } from '../../ui/browser/slices';
import { takeFromDatabase } from '../copies/other-databases';
import { repair } from '../copies/repair';
import type { CampaignStore, LongJobs } from '../copies/store';
import { addOutside, adoptStray, readOutside, restoreBackup } from '../copies/transfer';

/** Does each job on this thread, in slices. */
export function jobsHere(store: CampaignStore, watch: Watch = {}): LongJobs {
  const { signal, progress } = watch;
  return {
    repair: async (id, occasion) =>
      (await repair(store, id, { ...occasion, signal })).holdsAction ?? false,
    async export(id) {
      const { history } = await repair(store, id, { forReading: true, signal });
      return new Blob([storedText(history)]);
    },
    async import(file) {
      const read = await readOutside(store, await file.text(), watch);
      // The file that was chosen stays as it is, so there is no reason to store an old format.
      const history = await sliceBySlice(upgraded(read), { signal });
      progress?.(1);
      return addOutside(store, history, 'imported');
    },
    restore: (id, at) => restoreBackup(store, id, at),
    adoptStray: (name) => adoptStray(store, name),
    takeFromDatabase: (id, key) => takeFromDatabase(store, id, key),
  };
}
