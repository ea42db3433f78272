import { counted, listed } from '../../base/phrases';
import type { HouseEffect, HouseOutcome } from '../../model/rulebook/house-role';

function effectWords({
  exhaustion,
  hp,
  who,
  rations,
  encounter,
  miles,
  days,
}: HouseEffect): string[] {
  const whom = who === 'party' ? 'everybody' : 'the roller';
  const moved = (
    by: number | undefined,
    noun: string,
    more: string,
    less: string,
  ): string | false => !!by && (by > 0 ? more : less).replace('#', counted(Math.abs(by), noun));
  return [
    moved(exhaustion, 'level', `# of exhaustion for ${whom}`, `# of exhaustion off for ${whom}`),
    moved(hp, 'hit point', `${whom} regains #`, `${whom} loses #`),
    moved(rations, 'ration', '# gained', '# lost'),
    !!encounter && 'an encounter',
    moved(miles, 'mile', '# gained', '# off course'),
    moved(days, 'day', '# lost', '# saved'),
  ].filter((words) => words !== false);
}

/** "an encounter and 2 rations lost". */
export function effectsWords({ effects = [] }: HouseOutcome): string {
  return listed(effects.flatMap(effectWords)) || 'no effect';
}
