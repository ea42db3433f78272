import { listed } from '../../../base/phrases';
import { amountText, type Stock } from '../../../campaign/queries/stock';
import { marked, oneLine, type Pen, type Said } from '../../../engine/diary/pen';
import { COUNTRY_PHRASES } from '../../../model/route/country';
import type { PartyFact } from '../chronicle/party-facts';

type Worked = Extract<PartyFact, { kind: 'trait' }>['trait'];

export function tellParty(run: readonly PartyFact[], pen: Pen): Said {
  const [fact] = run as [PartyFact];
  const { party, vary } = pen;
  switch (fact.kind) {
    case 'trait':
      return feature(
        run.flatMap((each) => (each.kind === 'trait' ? each.trait : [])),
        pen,
      );
    case 'followers':
      return [
        fact.joined.length > 0 && `${party} took on ${listed(fact.joined.map(marked))}`,
        fact.left.length > 0 && `${party} went on without ${listed(fact.left.map(marked))}`,
      ];
    case 'short': {
      const all =
        fact.characters.length > 2 && pen.company.every((id) => fact.characters.includes(id));
      if (all && fact.pool === 'water') return 'there was no water for anyone';
      const who = listed([...fact.characters.map(pen.name), ...fact.followers.map(marked)]);
      return fact.pool === 'water'
        ? vary('thirst', [`there was no water for ${who}`, `${who} went thirsty`])
        : vary('unfed', [`there was no food for ${who}`, `${who} went unfed`]);
    }
    case 'out-of':
      return `${party} ran out of ${oneLine(fact.name)}`;
    case 'refilled':
      return vary('refilled', [
        'there was fresh water, and the skins were filled',
        `${party} filled every waterskin`,
      ]);
    case 'heat':
      return vary('heat', [
        'the heat doubled every thirst',
        'it took twice the water to bear the heat',
      ]);
  }
}

/** The parts of one feature share a sentence: "Wren knew the forest, and … (Natural Explorer)". */
function feature(parts: readonly Worked[], pen: Pen): string {
  const [{ who, name }] = parts as [Worked];
  return `${pen.name(who)} ${listed([...new Set(parts.map(deed))])} (${oneLine(name)})`;
}

function deed({ kind, country }: Worked): string {
  const land = country && COUNTRY_PHRASES[country];
  const deeds: Record<typeof kind, string> = {
    neverLost: land ? `knew ${land} too well to go astray` : 'always knew the way',
    sureFooted: `found good footing${land ? ` in ${land}` : ''}`,
    doubleForage: 'knew where to look for twice the food',
    feeds: 'provided food',
    waters: 'provided water',
    purifies: 'made safe what had been gathered',
    shelter: 'had the camp sheltered against it',
    shortSleep: 'stood two shifts and was none the worse',
    neverSurprised: 'saw it coming',
    needsNoFood: 'had no need of food',
  };
  return deeds[kind];
}

export function oneFeature(a: PartyFact, b: PartyFact): boolean {
  if (a.kind !== 'trait' || b.kind !== 'trait') return false;
  return a.trait.who === b.trait.who && a.trait.name === b.trait.name;
}

/** "8 gallons of water", "40 Gold", "no Torches". */
export function storeText(stock: Pick<Stock, 'pool' | 'name' | 'amount'>): string {
  const water = stock.pool === 'water';
  if (stock.amount === 0) return `no ${water ? 'water' : oneLine(stock.name)}`;
  return `${oneLine(amountText(stock))}${water ? ' of water' : ''}`;
}
