import { counted, listed } from '../../../base/phrases';
import { rollTitle } from '../../../campaign/words/roll-words';
import { ofKind } from '../../../engine/diary/diary';
import { markedAs, oneLine, placed, sentences, spelt, type Vary } from '../../../engine/diary/pen';
import { seasonOn } from '../../../model/calendar/reckoning';
import type { NotableRoll } from '../chronicle/accounts';
import type { Chronicle } from '../chronicle/chronicle';
import { sharedFacts, type Page, type PageFact } from '../chronicle/pages';
import { nameIn, passagesOf, type Passage } from './passages';

const named = (chronicle: Chronicle, id: string): string => markedAs(id, nameIn(chronicle, id));

/** Who set out, from where and for where, if a journey's first day is spent on this page. */
export function journeyOpening(page: Page, chronicle: Chronicle): Passage[] {
  const account = page.journey && chronicle.accounts[page.journey.number];
  const company = page.moments.find((moment) => 'own' in moment)?.company;
  if (!account || page.day !== 1 || !page.spent || !company?.length) return [];
  const { origin, firstLeg, end } = account;
  const who = listed(company.map((id) => named(chronicle, id)));
  const from = origin ? ` from ${placed(origin)}` : '';
  const bound = end && end !== firstLeg && end !== origin ? `, bound for ${placed(end)}` : '';
  const way = origin && bound ? '' : ` by way of ${placed(firstLeg)}`;
  const season = seasonOn(chronicle.reckoning, page.from);
  if (account.exploring)
    return [
      sentences(`one ${season} day ${who} set out from ${placed(origin ?? firstLeg)} to explore`),
    ];
  return [sentences(`one ${season} day ${who} set out${from}${way}${bound}`)];
}

/** What a page tells under its heading. Where the party set out from is left to the opening. */
export function pageStory(page: Page, chronicle: Chronicle, vary: Vary): Passage[] {
  const opens = journeyOpening(page, chronicle).length > 0;
  const origin = opens ? chronicle.accounts[page.journey!.number]?.origin : undefined;
  const underWay = page.moments.findIndex((moment) => 'own' in moment);
  const isStart = (it: PageFact, index: number): boolean =>
    'shared' in it &&
    it.shared.kind === 'reached' &&
    it.shared.place === origin &&
    (it.shared.setOut || index < underWay);
  const moments = page.moments.filter((it, index) => !isStart(it, index));
  return [...passagesOf({ ...page, moments }, chronicle, vary), ...journeyClose(page, chronicle)];
}

/** What it cost, and its best and worst roll, if a journey ends on this page. */
function journeyClose(page: Page, chronicle: Chronicle): Passage[] {
  const account = page.journey && chronicle.accounts[page.journey.number];
  if (!account || ofKind(sharedFacts(page.moments), 'ended').length === 0) return [];
  const { rations, hitPoints, exhaustion, dead, best, worst } = account;
  const lives = listed(dead.map((id) => named(chronicle, id)));
  // One list has either figures or words.
  const figures = rations + hitPoints > 0 ? counted : spelt;
  const costs = [
    rations > 0 && counted(rations, 'ration'),
    hitPoints > 0 && counted(hitPoints, 'hit point'),
    exhaustion > 0 && `${figures(exhaustion, 'level')} of exhaustion`,
    lives !== '' && `the ${dead.length > 1 ? 'lives' : 'life'} of ${lives}`,
  ].filter((cost) => cost !== false);
  const told = ({ who, total, natural, check, wording }: NotableRoll): string => {
    const face = natural === 1 || natural === 20 ? `, on a natural ${natural}` : '';
    const what = oneLine(rollTitle({ check, wording })).toLowerCase();
    return `${named(chronicle, who)}’s ${String(total).replace('-', '−')} (${what}${face})`;
  };
  return [
    sentences([
      costs.length > 0 ? `in all, the road took ${listed(costs)}` : 'nobody had come to harm',
      best !== undefined &&
        worst !== undefined &&
        (best === worst
          ? `no roll beat ${told(best)}, and none was worse`
          : `the best roll was ${told(best)}, and the worst ${told(worst)}`),
    ]),
  ];
}
