import { listed } from '../../../base/phrases';
import { ofKind } from '../../../engine/diary/diary';
import { recovery } from '../../../engine/diary/exhaustion-words';
import { amounts, type Said, type Pen } from '../../../engine/diary/pen';
import type { DailyFact, Meal } from './facts';

type Fact<Kind> = Extract<DailyFact, { kind: Kind }>;

/** Unsafe food adds no rations, so to the players it reads like any other poor haul. */
export function foraging({ name, vary }: Pen, { who, rations, unsafe }: Fact<'foraged'>): string {
  const names = listed(who.map(name));
  if (unsafe) return `${names} brought back food that was not safe to eat`;
  if (rations === 0) {
    return vary('no forage', [
      `${names} went foraging but added nothing to the packs`,
      `foraging did nothing for the stores`,
      `${names} foraged to little purpose`,
    ]);
  }
  const haul = rations === 1 ? 'a ration' : `${rations} rations`;
  return vary('forage', [
    `${names} foraged ${haul}`,
    `${names} came back to camp with ${haul}`,
    `foraging brought in ${haul}`,
    `${names} gathered ${haul}`,
    `${names} added ${haul} to the packs`,
    `the country around yielded ${haul}`,
    `${names} went out for food and found ${haul}`,
  ]);
}

/** `foraged` is the clause about foraging, where it can share the sentence. */
export function supper(pen: Pen, meal: Meal, foraged: string | null): Said {
  const { hungry, fasting, ate, last } = meal;
  const cooked = cooking(pen, meal);
  const unfed = hungry.filter((id) => !fasting.includes(id));
  const short = foraged && cooked && !/,| and | but /.test(foraged + cooked);
  const joined = short ? `${foraged}, and ${cooked}` : null;
  return [
    joined ?? foraged,
    !joined && cooked,
    last && meal.meal !== 'ruined' && 'that was the last of the rations',
    fasting.length > 0 && `${pen.names(fasting)} chose to fast`,
    unfed.length > 0 &&
      (ate.length === 0 && fasting.length === 0 && meal.meal !== 'ruined'
        ? pen.vary('no food', [
            'there was nothing to eat',
            'there was no supper',
            'the packs were empty at suppertime',
          ])
        : `${pen.names(unfed)} went hungry`),
  ];
}

function cooking({ name, vary, party }: Pen, { meal, cook: id, ate, last }: Meal): string | null {
  const cook = id ? name(id) : party;
  switch (meal) {
    case 'plain':
      return ate.length > 0 && last ? 'supper came out of the packs' : null;
    case 'provided':
      return ate.length > 0 ? 'supper was provided without touching the rations' : null;
    case 'poor':
      return vary(meal, [
        `${cook} made a poor supper`,
        `supper was not ${cook}’s best`,
        `${cook}’s cooking left much to be desired`,
        `${cook} served a cheerless meal`,
      ]);
    case 'good':
      return vary(meal, [
        `${cook} cooked a good supper`,
        `${cook} made a decent meal`,
        `${cook}’s supper went down well`,
        `${cook} saw that supper was a good one`,
      ]);
    case 'gourmet':
      return vary(meal, [
        `${cook} cooked a splendid supper`,
        `${cook} turned out a feast`,
        `${cook}’s supper was one to remember`,
        `${cook} excelled at the cooking`,
        `supper was a triumph for ${cook}`,
      ]);
    case 'ruined': {
      const ruined = vary(meal, [
        `${cook} ruined supper`,
        `${cook} spoilt the meal`,
        `${cook}’s first supper was past eating`,
      ]);
      if (ate.length === 0) return `${ruined}, with nothing left for another`;
      return last
        ? `${ruined}, and the last rations went on another`
        : `${ruined}, so a second came out of the packs`;
    }
  }
}

export function night(
  pen: Pen,
  { rest, attacked, awake }: Fact<'night'>,
  day: readonly DailyFact[],
): Said {
  const { party, vary } = pen;
  const watchers = awake.length > 0 && `${pen.names(awake)} stood watch too long to get any rest`;
  const weary = sleptOff(day);
  if (weary.length > 0) return [nightsCure(pen, pen.names(weary), attacked), watchers];
  const broken = attacked ? 'after that' : 'when the night was interrupted,';
  if (rest === 'stay-up') return `${broken} ${party} stayed up until morning`;
  if (rest === 'march') return `${broken} ${party} gave up on sleep and marched`;
  const restarted = rest === 'restart';
  const slept = restarted
    ? `${broken} ${vary('restart', [`${party} settled down to rest again`, 'the night’s rest had to be started afresh', `${party} went back to sleep`])}`
    : attacked
      ? 'it did not break the night’s rest'
      : null;
  const eased = morning(pen, day);
  // A quiet night goes without saying, unless there is nothing else to say.
  const quiet = !day.some(({ kind }) => kind === 'plan') && 'the night was quiet';
  return [slept && eased ? `${slept}, and ${eased}` : (slept ?? eased ?? quiet), watchers];
}

/** Those whom the march tired, if the night cured them all and nobody else: one sentence tells both. */
export function sleptOff(day: readonly DailyFact[]): string[] {
  const [tired, eased] = [ofKind(day, 'tired'), ofKind(day, 'eased')];
  const [spent] = ofKind(day, 'night');
  const cured = tired.every(
    ({ who, to, cause }) => cause === 'march' && to === 1 && eased.some((each) => each.who === who),
  );
  const unbroken = spent?.rest === 'sleep' || spent?.attacked;
  return unbroken && cured && tired.length === eased.length ? tired.map(({ who }) => who) : [];
}

function nightsCure({ vary }: Pen, names: string, attacked: boolean): string {
  if (attacked) {
    return vary('cure after all', [
      `even so, ${names} managed to sleep off the day’s march`,
      `there was still time for ${names} to sleep off the march`,
    ]);
  }
  return vary('cure', [
    `${names} turned in exhausted, but a quiet night put that right`,
    `${names} slept off the day’s march`,
    `${names} went to bed worn out and woke restored`,
    `${names} had felt every mile, but slept it off`,
  ]);
}

export function morning(pen: Pen, day: readonly DailyFact[]): string | null {
  const eased = recovery(pen, ofKind(day, 'eased'));
  return eased && `${pen.vary('morning', ['by morning', 'at daybreak'])} ${eased}`;
}

export function healing(pen: Pen, day: readonly DailyFact[]): string {
  const healed = amounts(pen, ofKind(day, 'healed'), 'regained', 'hit point');
  return pen.vary('healed', [`overnight ${healed}`, `with rest, ${healed}`]);
}
