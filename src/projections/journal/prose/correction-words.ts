import { counted, listed } from '../../../base/phrases';
import { recovery, wornDown } from '../../../engine/diary/exhaustion-words';
import { amounts, oneLine, was, type Amount, type Said, type Pen } from '../../../engine/diary/pen';
import type { Difference, SharedFact } from '../chronicle/facts';
import { storeText } from './party-words';

type Correction = Extract<SharedFact, { kind: 'corrected' }>;

export function corrected(fact: Correction, pen: Pen, cause = 'the day'): Said {
  const { why, made, reason } = fact;
  const of = <Type extends Difference['type']>(type: Type): Extract<Difference, { type: Type }>[] =>
    made.filter((each): each is Extract<Difference, { type: Type }> => each.type === type);
  const moved = (type: 'HpChanged' | 'HitDiceChanged', sign: number): Amount[] =>
    of(type).flatMap(({ who, by }) => (by * sign > 0 ? { who, count: by * sign } : []));
  const wounds = amounts(pen, moved('HpChanged', -1), 'lost', 'hit point');
  const down = pen.names(of('HpChanged').flatMap(({ who, to }) => (to === 0 ? who : [])));
  const levels = of('ExhaustionChanged');
  const eased = recovery(
    pen,
    levels.filter(({ by }) => by < 0),
  );
  const fought = why === 'fight';
  const [rations] = of('RationsChanged');
  const said = [
    wounds &&
      (fought
        ? pen.vary('wounds', [`in the fight ${wounds}`, `${wounds} in the fighting`])
        : wounds),
    down !== '' && `${was(down)} down to 0 hit points`,
    amounts(pen, moved('HitDiceChanged', -1), 'spent', 'Hit Die', 'Hit Dice'),
    amounts(pen, moved('HpChanged', 1), 'regained', 'hit point'),
    amounts(pen, moved('HitDiceChanged', 1), 'regained', 'Hit Die', 'Hit Dice'),
    wornDown(
      pen,
      fought ? 'the fight' : cause,
      levels.filter(({ by }) => by > 0),
    ),
    eased && `before long ${eased}`,
    rations ? stores(rations, why, pen) : null,
    otherStores(of('PoolChanged'), why, pen),
  ].flat();
  return [...said, reason !== undefined && `the DM noted: ${oneLine(reason)}`];
}

function stores({ by, to }: Difference, why: Correction['why'], { party }: Pen): string {
  const rations = counted(Math.abs(by), 'ration');
  if (by < 0) return `${party} lost ${rations}, which left ${to || 'none'}`;
  const total = to > by ? `, making ${to} in all` : '';
  return `${party} ${why === 'restock' ? 'laid in' : 'came by'} ${rations}${total}`;
}

function otherStores(
  changes: readonly Extract<Difference, { type: 'PoolChanged' }>[],
  why: Correction['why'],
  { party }: Pen,
): (string | false)[] {
  const told = (verb: string, some: typeof changes): string | false => {
    const each = some.map(({ pool, name, by }) => storeText({ pool, name, amount: Math.abs(by) }));
    return some.length > 0 && `${verb} ${listed(each)}`;
  };
  const paid = changes.filter(({ cause }) => cause === 'purchase');
  return [
    told(
      `${party} ${why === 'restock' ? 'took on' : 'came by'}`,
      changes.filter(({ by }) => by > 0),
    ),
    told(
      `${party} lost`,
      changes.filter((each) => each.by < 0 && !paid.includes(each)),
    ),
    told('it cost', paid),
  ];
}
