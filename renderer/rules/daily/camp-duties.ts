import { isOff, type Governed } from '../../../src/model/rulebook/rulebook';
import type { Dusk } from '../../../src/rules/daily/state/messages';

type Duties = Pick<Dusk, 'encampers' | 'foragers' | 'cook'>;

/** The first of a group rolls, and the others help. */
const DUTIES = {
  encamper: 'Encamper',
  'helps-camp': 'Helps encamp',
  forager: 'Forager',
  'helps-forage': 'Helps forage',
  cook: 'Cook',
  none: 'No role',
} as const;

export type Duty = keyof typeof DUTIES;

/** Each duty and its name, but for those of a part that is switched off. */
export function dutiesUnder(under: Governed): [string, string][] {
  const gone = [
    ...(isOff(under, 'camp') ? ['encamper', 'helps-camp'] : []),
    ...(isOff(under, 'food') ? ['forager', 'helps-forage', 'cook'] : []),
  ];
  return Object.entries(DUTIES).filter(([duty]) => !gone.includes(duty));
}

export function dutyOf({ encampers, foragers, cook }: Duties, id: string): Duty {
  if (encampers.includes(id)) return encampers[0] === id ? 'encamper' : 'helps-camp';
  if (foragers.includes(id)) return foragers[0] === id ? 'forager' : 'helps-forage';
  return cook === id ? 'cook' : 'none';
}

/** Gives a character one duty in place of their last. Whoever led that group stays on to help. */
export function withDuty(duties: Duties, id: string, duty: Duty): Duties {
  const place = (group: string[], leads: Duty, helps: Duty): string[] => {
    const others = group.filter((each) => each !== id);
    if (duty === leads) return [id, ...others];
    return duty === helps ? [...others, id] : others;
  };
  const otherCook = duties.cook === id ? null : duties.cook;
  return {
    encampers: place(duties.encampers, 'encamper', 'helps-camp'),
    foragers: place(duties.foragers, 'forager', 'helps-forage'),
    cook: duty === 'cook' ? id : otherCook,
  };
}
