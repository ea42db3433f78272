import type { Entry } from '../../../src/campaign/entry';
import { ancestry } from '../../../src/log/ledger/lineage';
import { hindsightOf, type Hindsight } from '../../../src/projections/journal/chronicle/hindsight';
import {
  writeJournal,
  type Journal,
  type JournalOptions,
} from '../../../src/projections/journal/journal';
import type { Campaign } from '../../campaign/current.svelte';
import { sliceBySlice } from '../../ui/browser/slices';
import type { Editing } from './editing';

interface Writing {
  readonly entries: readonly Entry[] | null;
  readonly known: Hindsight | null;
  /** Null while it is being written, so that one audience's journal is never taken for the other's. */
  readonly journal: Journal | null;
  /** Whether the campaign has changed under a journal that is held still for an open form. */
  readonly stale: boolean;
  readonly progress: { label: string; value: number };
  readonly fault: string | null;
  readonly cancelled: boolean;
  cancel(): void;
  restart(): void;
}

/** Reads the campaign's present branch, and writes its journal again whenever anything changes. */
export function writing(
  campaign: Campaign,
  options: () => JournalOptions,
  editing: Editing,
): Writing {
  let entries = $state.raw<Entry[] | null>(null);
  let journal = $state.raw<Journal | null>(null);
  let progress = $state.raw({ label: '', value: 0 });
  let fault = $state<string | null>(null);
  let cancelled = $state(false);
  let restarts = $state(0);
  let running: AbortController | undefined;
  const tip = $derived((editing.since ?? campaign.head).tip);
  // The summary is new after every action, and a page or a picture made while writing is one.
  const name = $derived(campaign.summary.name);
  const seed = $derived(campaign.summary.seed);
  const known = $derived(entries && hindsightOf(entries));

  function run(work: (signal: AbortSignal) => Promise<void>): () => void {
    const controller = new AbortController();
    running = controller;
    fault = null;
    cancelled = false;
    work(controller.signal).catch((error: Error) => {
      if (!controller.signal.aborted) fault = error.message;
    });
    return () => controller.abort();
  }

  $effect(() => {
    const last = tip;
    void restarts;
    entries = null;
    progress = { label: 'Reading the campaign', value: 0 };
    return run(async (signal) => {
      const read: Entry[] = [];
      for await (const older of ancestry(campaign.log, last)) {
        if (signal.aborted) return;
        read.push(...older);
        progress = { ...progress, value: 1 - (older.at(-1)?.n ?? 0) / (last ?? 1) };
      }
      if (!signal.aborted) entries = read.reverse();
    });
  });

  $effect(() => {
    journal = null;
    if (!entries) return undefined;
    const work = writeJournal({ name, seed }, entries, options());
    return run(async (signal) => {
      const show = (value: number): void =>
        void (progress = { label: 'Writing the journal', value });
      const written = await sliceBySlice(work, { signal, progress: show });
      if (!signal.aborted) journal = written;
    });
  });

  return {
    get entries() {
      return entries;
    },
    get known() {
      return known;
    },
    get journal() {
      return journal;
    },
    get stale() {
      return tip !== campaign.head.tip;
    },
    get progress() {
      return progress;
    },
    get fault() {
      return fault;
    },
    get cancelled() {
      return cancelled;
    },
    cancel() {
      running?.abort();
      cancelled = true;
    },
    restart: () => void restarts++,
  };
}
