import { getContext, setContext } from 'svelte';
import type { Action } from '../../src/campaign/action';
import { pending, type Question } from '../../src/campaign/pending';
import { playOn } from '../../src/campaign/play-on';
import type { Choice, CommandInput } from '../../src/campaign/vocabulary';
import { namesOf } from '../../src/campaign/words/entry-words';
import type { State } from '../../src/engine/state/state';
import type { CampaignSummary } from '../../src/log/format/summary';
import { openLedger, type Ledger, type LedgerState } from '../../src/log/ledger/ledger';
import type { Log } from '../../src/log/ledger/log';
import type { Names } from '../../src/model/party/character';

/**
 * The open campaign, for views. What it shows has been stored in both copies. Each method is one
 * undo step, and rejects with a `Refusal` or a storage failure, having changed nothing.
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

const PROVIDED = Symbol('campaign');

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

  async function show(change: Promise<void>): Promise<void> {
    await change;
    shown = view(ledger);
  }

  function giving(commands: CommandInput[], then?: (action: Action) => void): Promise<void> {
    const plain = $state.snapshot(commands) as CommandInput[];
    return show(
      ledger.act((action) => {
        for (const command of plain) action.give(command);
        then?.(action);
      }),
    );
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
    playOn: (commands, stopAt) => giving(commands, (action) => playOn(action, stopAt)),
    act: (play, image) => show(ledger.act(play, image)),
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
