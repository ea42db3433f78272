import { Refusal } from '../../../base/refusal';

export const SECRET = 'XYZZY';
const secretLegs = (legs) => legs.map((leg) => ({ ...leg, dc: 77, lore: SECRET }));

/** The same event with every secret in it changed. */
function withOtherSecrets(event) {
  switch (event.type) {
    case 'Rolled': {
      const { check, changes, total } = event.roll;
      const unseen =
        /guide|veer|watch|sickness|ingredients|surprise|shift|lost|tie|^core.(astray|encounter|lookout)/.test(
          check,
        ) || changes.some(({ kind }) => kind === 'hidden');
      const roll = {
        ...event.roll,
        dc: { value: 77, source: SECRET },
        margin: -77,
        outcome: 'critical',
        total: unseen ? 77 : total,
        changes: [...changes, { kind: 'dc', dc: 77, reason: SECRET }],
      };
      return { ...event, roll };
    }
    case 'JourneyStarted':
    case 'LegsChanged':
      return { ...event, legs: secretLegs(event.legs) };
    case 'NoteWritten':
    case 'NoteRevised':
      return event.secret ? { ...event, text: SECRET } : event;
    case 'PageSaved':
      return { ...event, page: { ...event.page, secrets: { text: SECRET } } };
    case 'JourneyRecorded': {
      const legs = secretLegs(event.journey.legs);
      return { ...event, journey: { ...event.journey, legs, secrets: { text: SECRET } } };
    }
    case 'PassageWritten':
      return event.audience === 'dm' ? { ...event, title: SECRET, text: SECRET } : event;
    case 'StretchWalked':
      return { ...event, way: 'astray', offCourse: event.offCourse * 77 };
    case 'PartyVeered':
      return { ...event, by: -event.by };
    case 'HexesKeyed':
      return {
        ...event,
        entries: event.entries.map((entry) => ({
          ...entry,
          keyed: { ...entry.keyed, note: SECRET, dc: 77 },
        })),
      };
    case 'Foraged':
      return { ...event, unsafe: !event.unsafe };
    case 'CampMade':
      return { ...event, camp: 'exposed' };
    case 'DaysLost':
      return { ...event, days: 77 };
    case 'DayEnded':
      return { ...event, left: 77 };
    case 'FortitudeDcChanged':
      return { ...event, to: 77 };
    case 'EncounterBegan':
      return {
        ...event,
        cause: SECRET,
        table: SECRET,
        typed: event.typed && { ...event.typed, secrets: { text: SECRET } },
      };
    case 'EncounterDrawn':
      return { ...event, table: SECRET, secret: SECRET };
    case 'ContestSettled': {
      const [roll, claimed] = [event.roll, event.claimed].map(
        (each) => each && withOtherSecrets({ type: 'Rolled', roll: each }).roll,
      );
      return { ...event, roll, claimed, claim: SECRET, changed: [SECRET], setAside: [SECRET] };
    }
    case 'BrushSaved':
      return { ...event, brush: { ...event.brush, dc: 77, dayTable: SECRET } };
    case 'PreparedSaved': {
      const texts = { title: SECRET, aloud: { text: SECRET }, secrets: { text: SECRET } };
      return { ...event, prepared: { ...event.prepared, ...texts } };
    }
    case 'PreparedRun': {
      const drawn = event.drawn && { ...event.drawn, table: SECRET, secret: SECRET };
      return { ...event, title: SECRET, secrets: { text: SECRET }, drawn };
    }
    default:
      return /Corrected|Overruled|Halted|Ended/.test(event.type)
        ? { ...event, reason: SECRET }
        : event;
  }
}

export const entriesWithOtherSecrets = (entries, except = '') =>
  entries.map((entry) => ({
    ...entry,
    events: entry.events.map((event) => (event.type === except ? event : withOtherSecrets(event))),
  }));

/** One for each kind of text that the DM's journal tells, and the players' never does. */
export const CANARIES = [
  ...['XTITLE', 'XPLAN', 'XROW', 'XTYPED', 'XREWRITE', 'XHEADING', 'XNOTE', 'XVOYAGE'],
  ...['XVILLAIN', 'XABOUT', 'XMOTIVE', 'XALIAS', 'f'.repeat(64)],
];
/** These too, and what has not happened, or has been reworded or hidden. */
export const ANY_CANARY = /\bX[A-Z]{3,}|f{64}/;

/** Writes every kind of secret text, most of them beside public words. */
export function writeSecrets(action) {
  const { today, lastPrepared, party, pages } = action.state;
  const choose = (changes = {}) => {
    const { key, suggested } = action.question;
    action.give({ type: 'Choose', key, answer: { ...suggested, ...changes } });
  };
  const person = (page) => action.give({ type: 'SavePage', page: { kind: 'person', ...page } });
  if (!pages.some(({ name }) => name === 'Odo')) {
    const otherNames = [{ name: 'the ferryman' }];
    // Random play writes over the first page.
    person({ name: 'Stranger 9' });
    person({ name: 'XVILLAIN', about: 'XABOUT', picture: 'f'.repeat(64), otherNames });
    person({
      name: 'Odo',
      about: 'A pedlar.',
      secrets: 'XMOTIVE',
      otherNames: [{ name: 'XALIAS' }],
    });
    const rows = [{ from: 1, to: 2, text: 'A pilgrim', secret: 'XROW' }];
    action.give({ type: 'SaveTable', table: { name: 'XTABLE', formula: '1d2', rows } });
  }
  const open = 'With [[Odo]], [[the ferryman]] and [[XVILLAIN|a rider]].';
  const journey = { name: 'By river', from: -200, to: -199, who: [party[0].id], legs: [] };
  action.give({
    type: 'RecordJourney',
    journey: { ...journey, account: open, secrets: 'XVOYAGE' },
  });
  action.give({ type: 'WriteNote', text: 'XNOTE [[XVILLAIN]]', markdown: true, secret: true });
  const passage = {
    type: 'WritePassage',
    passage: { of: 'date', day: today },
    day: today,
    facts: '',
  };
  action.give({ ...passage, audience: 'players', how: 'add', text: open });
  action.give({
    ...passage,
    audience: 'dm',
    how: 'add',
    title: 'XHEADING',
    text: 'XREWRITE [[XVILLAIN]]',
  });
  const prepare = (prepared) =>
    action.give({ type: 'SavePrepared', prepared: { pin: { at: 'call' }, ...prepared } });
  // Random play calls for the latest, and this one must stay unread.
  prepare({ title: 'XLATER', aloud: 'XUNREAD [[XVILLAIN]]' });
  prepare({ title: 'XTITLE', aloud: open, secrets: 'XPLAN [[XVILLAIN]]', table: 'XTABLE' });
  try {
    action.give({ type: 'CallEncounter', text: 'XFIRST [[XVILLAIN]]', secrets: 'XTYPED' });
    action.give({ type: 'Reword', key: action.question.key, text: open });
    choose();
    action.give({ type: 'CallPrepared', id: lastPrepared + 2 });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  while (['prepared', 'scene'].includes(action.question?.topic)) choose();
}
