import { counted } from '../../../base/phrases';
import { runsOf } from '../../../base/runs';
import { spelt, type Pen, type Said } from '../../../engine/diary/pen';
import { toTenths } from '../../../model/route/leg';
import type { HexFact } from '../chronicle/hex-facts';

type Entered = Extract<HexFact, { what: 'entered' }>;

/** Hexes that were entered one after another make one sentence. */
export function tellHexes(facts: readonly HexFact[], pen: Pen): Said {
  return runsOf(facts, (a, b) => a.what === 'entered' && b.what === 'entered').flatMap((run) => {
    const [fact] = run as [HexFact];
    switch (fact.what) {
      case 'entered':
        return entered(run as Entered[], pen);
      case 'found':
        return `${pen.party} ${pen.vary('bearings', ['took fresh bearings', 'at last made sense of the land'])}: this was ${fact.hex}, and not ${fact.believed}`;
      case 'moved':
        return `by the DM’s ruling ${pen.party} was in ${fact.hex}`;
      case 'barred':
        return 'there the way ahead was barred';
      case 'forgone':
        return `the march stopped ${counted(toTenths(fact.miles), 'mile')} short of that`;
    }
  });
}

function entered(run: readonly Entered[], { party, vary }: Pen): string {
  const { hex, truly } = run.at(-1) as Entered;
  const ways = runsOf(run, (a, b) => a.way === b.way).map(([first]) => first?.way);
  const way = ways.length > 3 ? 'this way and that' : ways.join(', then ');
  const went = vary('hex way', [
    `the way led ${way}`,
    `${party} bore ${way}`,
    `the course lay ${way}`,
  ]);
  const far =
    run.length > 2
      ? `, through ${spelt(run.length - 1, 'hex', 'hexes')} and`
      : ways.length > 1
        ? ','
        : '';
  return truly
    ? `${went}${far} into what was taken for ${hex}, but was ${truly}`
    : `${went}${far} into ${hex}`;
}
