import { stocksOf, type Stock } from '../../../campaign/queries/stock';
import { ruleSet } from '../../../campaign/registry';
import type { Audience } from '../../../engine/diary/diary';
import type { Outlook } from '../../../engine/rule-set/rule-set';
import { onJourney, settingsOf, type State } from '../../../engine/state/state';
import { members, type Character } from '../../../model/party/character';
import { hpMaximum } from '../../../model/party/exhaustion';

export type Member = Pick<
  Character,
  | 'id'
  | 'level'
  | 'hp'
  | 'maxHp'
  | 'hitDice'
  | 'exhaustion'
  | 'dead'
  | 'presence'
  | 'hireling'
  | 'holdsRoles'
>;

/** How things stood at the end of a journal. */
export interface Close {
  date: number;
  party: Member[];
  rations: number;
  /** Null if the party needs none of them. */
  daysOfFood: number | null;
  /** The water and the DM's own supplies. */
  stocks: Stock[];
  followers: string[];
  /** Where the party was, if a journey was under way. */
  place: string | null;
  /** For the DM only. */
  ahead?: Pick<Outlook, 'unit' | 'left' | 'offCourse'>;
}

export function closeOf(state: State, audience: Audience): Close {
  const { edition } = settingsOf(state);
  const [rations, ...stocks] = stocksOf(state);
  const close: Close = {
    date: state.today,
    party: members(state.party).map((who) => {
      const { id, level, hp, hitDice, exhaustion, dead, presence, hireling, holdsRoles } = who;
      const maxHp = hpMaximum(who, edition);
      return {
        id,
        level,
        hp,
        maxHp,
        hitDice,
        exhaustion,
        dead,
        presence,
        hireling,
        ...(holdsRoles && { holdsRoles }),
      };
    }),
    rations: state.rations,
    daysOfFood: rations.days,
    stocks,
    followers: (state.followers ?? []).map(({ name }) => name),
    place: null,
  };
  if (!onJourney(state)) return close;
  const rules = ruleSet(state.journey.rules);
  close.place = rules.diary.place(state);
  if (audience !== 'dm' || state.journey.exploring) return close;
  const { unit, left, offCourse } = rules.outlook(state);
  return { ...close, ahead: { unit, left, offCourse } };
}
