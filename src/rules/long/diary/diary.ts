import { listed } from '../../../base/phrases';
import { ofKind, type Diary } from '../../../engine/diary/diary';
import { recovery, wornDown } from '../../../engine/diary/exhaustion-words';
import { spelt, was, type Said, type Pen } from '../../../engine/diary/pen';
import { CHECKS } from '../state/checks';
import type { Boon, LongEvent, Role, Roles } from '../state/messages';
import type { LongProgress } from '../state/progress';
import { legAhead } from '../state/schedule';
import { fact, hasSetOut, type LongFact } from './facts';
import { meeting, restDays, travel } from './road';

const WORK: Record<Role, string> = {
  guide: 'to lead',
  lookout: 'to keep a look-out',
  scout: 'to scout',
  huntsman: 'to hunt if the food ran out',
  'huntsman/lookout': 'to keep a look-out or hunt as needed',
  'huntsman/scout': 'to scout or hunt as needed',
};

const STRAINS: Partial<Record<Role, string>> = {
  guide: 'the work of leading',
  lookout: 'keeping a look-out',
  scout: 'scouting ahead',
};

const HARDSHIPS = {
  hunt: ['poor hunting', 'want of game'],
  camps: ['a run of poor campsites', 'bad camping'],
  thirst: ['thirst', 'want of water'],
};

export const diary: Diary<LongProgress, LongEvent, LongFact> = {
  // The Guide's die would show that the party is lost, and so would the dice that follow from it.
  openChecks: [CHECKS.plan, CHECKS.lookout, CHECKS.scout, CHECKS.huntsman],
  place: ({ journey: { legs, progress } }) =>
    legs[hasSetOut(progress) ? progress.leg : legAhead(progress)]?.name ?? '',
  fact,
  tell,
  meeting,
  sort(day) {
    if (day.every(isQuiet)) return 'travel';
    return day.every(({ kind }) => kind === 'rested' || kind === 'eased') ? 'rest' : null;
  },
  fewest: 2,
};

const isQuiet = (told: LongFact): boolean =>
  told.kind === 'bore-up' || (told.kind === 'travelled' && !told.setOut);

const isHardship = ({ kind }: LongFact): boolean => kind === 'tired' || kind === 'ran-out';

function tell(told: LongFact, pen: Pen, day: readonly LongFact[]): Said {
  const leads = (): boolean => day.find(({ kind }) => kind === told.kind) === told;
  switch (told.kind) {
    case 'planned': {
      const who = pen.names(told.who);
      const planned = pen.vary('planned', [
        `${who} planned the route`,
        `${who} worked out a route`,
        `${who} put some thought into the route`,
      ]);
      return told.succeeded ? planned : `${planned}, though little came of it`;
    }
    case 'boon':
      return boon(told.boon, pen);
    case 'replanned': {
      const total = spelt(told.days, 'day');
      if (told.by === 0) return `it saved no time, and the journey stood at ${total}`;
      return `that ${told.by < 0 ? 'saved' : 'added'} ${spelt(Math.abs(told.by), 'day')}, making ${total} in all`;
    }
    case 'roles':
      return `${told.first ? '' : 'from here on '}${roles(told.roles, pen)}`;
    case 'travelled':
      return leads() && travel(pen, ofKind(day, 'travelled'), day.some(isHardship));
    case 'rested':
      return (
        leads() && restDays(pen, ofKind(day, 'rested').length, recovery(pen, ofKind(day, 'eased')))
      );
    case 'bore-up':
      return day.length === 1 && 'the going wore nobody out';
    case 'eased':
      return null;
    case 'ran-out':
      return [
        pen.vary('ran out', ['the rations ran out', 'the packs were empty by the end of the day']),
        told.hunters.length > 0 && `from now on ${pen.names(told.hunters)} had to hunt for the pot`,
      ];
    case 'fed-again':
      return 'there was food again';
    case 'hunter':
      return told.who ? `${pen.name(told.who)} took up hunting` : 'nobody took up hunting';
    case 'magic': {
      const who = pen.names(ofKind(day, 'magic').map((each) => each.who));
      return (
        leads() &&
        pen.vary('magic', [
          `magic was used to refresh ${who}`,
          `${who} had the help of restoring magic`,
        ])
      );
    }
    case 'inspired':
      return `${pen.name(told.who)} drew on the inspiration from the planning`;
    // The wrong turn is told before its toll, which may be the Guide's life.
    case 'tired': {
      if (!leads()) return null;
      const slips = ofKind(day, 'lost').map((each) => wrongTurn(each, pen));
      return [slips, toll(ofKind(day, 'tired'), pen)].flat();
    }
    case 'lost':
      return ofKind(day, 'tired').length === 0 && wrongTurn(told, pen);
  }
}

function wrongTurn({ guide, badly, days }: Extract<LongFact, { kind: 'lost' }>, pen: Pen): string {
  const slip = badly ? 'lost the way altogether' : 'took a bad shortcut';
  return `${guide ? pen.name(guide) : 'the guide'} ${slip}, which added ${spelt(days, 'day')} to the journey`;
}

function boon(chosen: Boon, { name }: Pen): string {
  if (chosen.kind === 'shorten') return 'the effort went into finding a shorter way';
  const who = name(chosen.who);
  return chosen.kind === 'ease'
    ? `the plan made ${who}’s task easier`
    : `the plan left ${who} inspired`;
}

/** "Ash was to lead, and Bree and Cor to scout". */
function roles(taken: Roles, { name }: Pen): string {
  const shares = Object.entries(WORK).flatMap(([role, work]) => {
    const holders = Object.keys(taken).filter((id) => taken[id] === role);
    return holders.length > 0 ? { names: listed(holders.map(name)), work } : [];
  });
  const clauses = shares.map(
    ({ names, work }, index) => `${index === 0 ? was(names) : names} ${work}`,
  );
  return [clauses.slice(0, -1).join(', '), clauses.at(-1)].filter(Boolean).join(', and ');
}

function toll(tired: Extract<LongFact, { kind: 'tired' }>[], pen: Pen): Said {
  const hardship = tired.at(-1)?.hardship;
  if (hardship) return wornDown(pen, pen.vary(hardship, HARDSHIPS[hardship]), tired);
  const [role, other] = new Set(tired.map((each) => each.role));
  const strain = role && !other && STRAINS[role];
  return wornDown(pen, strain || pen.vary('strain', ['the long road', 'so much travel']), tired);
}
