import { useSha256 } from '../../../../src/base/sha256';
import { finished } from '../../../../src/base/work';
import { verify, type Findings } from '../../../../src/verify/verify';
import { host } from '../../../storage/host/host';
import { quickSha256 } from '../../../storage/copies/quick-sha256';
import { serve, tellProgress } from '../../../ui/browser/threads';

const verifier = {
  /** Checks the file itself, which is what a player would be given, and not the app's copy. */
  check: async (id: string): Promise<Findings> =>
    finished(verify((await host.read(id)).text), tellProgress),
};

export type Verifier = typeof verifier;

useSha256(quickSha256);
serve(verifier);
