// What the rules in use have a use for, so that the screens can leave out the rest.
import { chosenRulebooks } from '../../engine/state/rulebooks';
import type { State } from '../../engine/state/state';
import { SKILL_IDS, type Skill } from '../../model/party/skills';
import { ASKED_SKILLS, ruleSet } from '../registry';

/** The bonuses that the journey under way can ask for, or between journeys any that may come next. */
export function skillsInUse(state: State): Skill[] {
  const { journey } = state;
  const books = journey ? [journey.rulebook, journey.announced?.rulebook] : chosenRulebooks(state);
  const asked = [
    ...(journey ? ruleSet(journey.rules).skills : ASKED_SKILLS),
    ...books.flatMap((book) => Object.values(book?.skills ?? {}).flat()),
    ...books.flatMap((book) => book?.roles ?? []).flatMap(({ skills }) => skills),
  ];
  return SKILL_IDS.filter((skill) => asked.includes(skill));
}

/** Whether the journey under way has a running Fortitude DC or, between journeys, any so far had. */
export function usesFortitude({ journey, lastProgress }: State): boolean {
  const played = journey ? [journey.rules] : Object.keys(lastProgress);
  return (
    played.length === 0 || played.some((rules) => 'fortitudeDc' in ruleSet(rules).terms.numbers)
  );
}
