import { onDestroy } from 'svelte';
import { createQueue } from '../../../../src/base/queue';
import { treeOf, type Tree } from '../../../../src/projections/history/branches';
import {
  blankSurvey,
  releaseSurvey,
  surveyMore,
  type Survey,
} from '../../../../src/projections/history/survey';
import type { Campaign } from '../../../campaign/current.svelte';
import { reasonOf } from '../../../storage/host/reason';
import { nextTask } from '../../../ui/browser/slices';

/** As much of the history as has been read. Replaced whenever there is more to show. */
export interface History {
  survey: Survey;
  tree: Tree;
  /** The first record that the tree takes in: 0 once it is whole. */
  from: number;
  /** The record after its last. */
  to: number;
}

export interface Reading {
  readonly history: History | undefined;
  /** From 0 to 1. */
  readonly share: number;
  readonly failure: string | undefined;
}

/** The tree is built again each time this many times as much has been read, so the work stays linear. */
const GROWTH = 24;

/**
 * Reads the log, newest first, and keeps up with it, for as long as the calling component lasts.
 * It waits while `paused`, so as not to slow whatever the DM is busy with.
 */
export function readHistory(campaign: Campaign, paused: () => boolean): Reading {
  const { log } = campaign;
  const survey = blankSurvey(log);
  const enqueue = createQueue();
  let history = $state.raw<History>();
  let share = $state(0);
  let failure = $state<string>();

  async function read(signal: AbortSignal): Promise<void> {
    let shown = 0;
    do {
      const behind = survey.to <= log.head.n;
      if (behind || survey.from > 0) await surveyMore(survey, log);
      const held = survey.to - survey.from;
      if (signal.aborted) return;
      if (survey.to > log.head.n && (survey.from === 0 || held >= GROWTH * shown)) {
        shown = held;
        // Reading, building and drawing each get a task, so that scrolling goes on between them.
        await nextTask();
        if (signal.aborted) return;
        const tree = treeOf(survey, log.head.tip);
        await nextTask();
        history = { survey, tree, from: survey.from, to: survey.to };
      }
      share = held / survey.to;
    } while (!signal.aborted && (survey.from > 0 || survey.to <= log.head.n));
  }

  $effect(() => {
    void campaign.head;
    if (paused()) return undefined;
    const reading = new AbortController();
    enqueue(() => read(reading.signal)).catch((error) => (failure = reasonOf(error)));
    return () => reading.abort();
  });

  // Chromium may keep a removed element alive, and with it whatever its listeners can reach.
  onDestroy(() => enqueue(async () => releaseSurvey(survey)));

  return {
    get history() {
      return history;
    },
    get share() {
      return share;
    },
    get failure() {
      return failure;
    },
  };
}
