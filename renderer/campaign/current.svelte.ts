import { getContext, setContext } from 'svelte';
import type { Action } from '../../src/campaign/action';
import type { Warning } from '../../src/campaign/guards/guard';
import { guarded } from '../../src/campaign/guards/guards';
import { pending, type Question } from '../../src/campaign/pending';
import { playOn } from '../../src/campaign/play-on';
import type { Choice, CommandInput } from '../../src/campaign/vocabulary';
import { namesOf } from '../../src/campaign/words/entry-words';
import type { State } from '../../src/engine/state/state';
import type { CampaignSummary } from '../../src/log/format/summary';
import { openLedger, type Ledger, type LedgerState } from '../../src/log/ledger/ledger';
import type { Log } from '../../src/log/ledger/log';
import type { Names } from '../../src/model/party/character';
import { askFirst } from '../ui/browser/ask-first.svelte';
import { waitsForSeat } from './seated.svelte';

/**
 * The open campaign, for views. What it shows has been stored in both copies. Each method is one
 * undo step, and rejects with a `Refusal` or a storage failure, having changed nothing. What a
 * guard warns of is put to the DM first, who may decline it.
 */
export interface Campaign extends LedgerState, Omit<Ledger, 'current'> {
  readonly state: State;
  readonly summary: CampaignSummary;
  readonly question: Question | null;
  readonly name: Names;
  give(...commands: CommandInput[]): Promise<void>;
  /** Gives the commands, then plays on until something needs the DM. */
  playOn(commands: CommandInput[], stopAt?: readonly Choice['topic'][]): Promise<void>;
}

type Play = (action: Action) => void;
type Image = Parameters<Ledger['act']>[1];

const PROVIDED = Symbol('campaign');
const UNHEEDED = new Error('The DM has yet to be warned.');

let opened = $state.raw<Campaign | null>(null);

export async function openCampaign(log: Log): Promise<void> {
  opened = watched(await openLedger(log, Date.now));
}

export function closeCampaign(): void {
  opened = null;
}

export function openedCampaign(): Campaign | null {
  return opened;
}

/**
 * Call it as a component is made. It is for screens that are shown only while a campaign is open,
 * and are made anew for another.
 */
export function currentCampaign(): Campaign {
  if (!opened) throw new Error('No campaign is open.');
  return getContext<Campaign | undefined>(PROVIDED) ?? opened;
}

/** The views inside the calling component get this campaign in place of the open one. */
export function provideCampaign(campaign: Campaign): void {
  setContext(PROVIDED, campaign);
}

function watched(ledger: Ledger): Campaign {
  // Raw, because a proxy could be neither stored nor given to immer.
  let shown = $state.raw(view(ledger));

  async function show<T>(change: Promise<T>): Promise<T> {
    const result = await change;
    shown = view(ledger);
    return result;
  }

  /** `play` gives the DM's own commands, and `then` whatever follows without them. */
  async function act(play: Play, image?: Image, then?: Play, heeded = false): Promise<void> {
    let warnings: Warning[] = [];
    const storing = ledger.act((action) => {
      warnings = guarded(action, play);
      if (warnings.length > 0 && !heeded) throw UNHEEDED;
      then?.(action);
    }, image);
    try {
      await show(storing);
    } catch (error) {
      if (error !== UNHEEDED) throw error;
      await askFirst(warnings);
      await act(play, image, then, true);
    }
  }

  function giving(commands: CommandInput[], then?: Play): Promise<void> {
    const plain = $state.snapshot(commands) as CommandInput[];
    return act((action) => plain.forEach((command) => action.give(command)), undefined, then);
  }

  return {
    log: ledger.log,
    get head() {
      return shown.head;
    },
    get state() {
      return shown.state;
    },
    get recent() {
      return shown.recent;
    },
    get summary() {
      return shown.summary;
    },
    get question() {
      return shown.question;
    },
    name: (id) => namesOf(shown.state)(id),
    give: (...commands) => giving(commands),
    playOn: (commands, stopAt) =>
      giving(commands, (action) => playOn(action, stopAt, waitsForSeat)),
    act,
    branch: (action) => show(ledger.branch(action)),
    undo: () => show(ledger.undo()),
    redo: () => show(ledger.redo()),
    switchTo: (entry) => show(ledger.switchTo(entry)),
    label: (event) => show(ledger.label(event)),
  };
}

function view({ current, log }: Ledger): LedgerState & Pick<Campaign, 'summary' | 'question'> {
  return { ...current, summary: log.summary, question: pending(current.state) };
}
