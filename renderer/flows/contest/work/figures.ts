import { capitalised, counted } from '../../../../src/base/phrases';
import { outlookOf } from '../../../../src/campaign/pending';
import type { PlayedDay } from '../../../../src/campaign/queries/played-days';
import { stocksOf } from '../../../../src/campaign/queries/stock';
import type { Side } from '../../../../src/contest/futures';
import { onJourney } from '../../../../src/engine/state/state';
import { amountIn } from '../../../../src/engine/stores/pools';
import { dateText } from '../../../../src/model/calendar/reckoning';
import { believedHex, trueHex } from '../../../../src/model/hex/exploration';
import { hexName, sameHex, type Hex } from '../../../../src/model/hex/hex';
import type { Character } from '../../../../src/model/party/character';
import { lengthText } from '../../../../src/model/route/length-text';

/** One line of the table that sets two futures side by side. */
export interface Figure {
  label: string;
  both: [string, string];
  /** How the second differs from the first, where a few words can say. */
  by?: string;
}

const HOW = {
  arrived: 'Arrived',
  expected: 'Due',
  explored: 'Ended',
  abandoned: 'Abandoned',
  perished: 'All lost',
};

const MOST_ARRIVALS = 6;

/** The arrival, exhaustion and rations, and whatever else differs. */
export function figuresOf(was: Side, now: Side): Figure[] {
  const figure = (label: string, text: (side: Side) => string): Figure => ({
    label,
    both: [text(was), text(now)],
  });
  const differs = ({ both }: Figure): boolean => both[0] !== both[1];

  const journeys = [...new Set([...was.arrivals.keys(), ...now.arrivals.keys()])];
  const arrivals = journeys.map((journey) => {
    const [from, to] = [was.arrivals.get(journey), now.arrivals.get(journey)];
    const days = from && to ? to.date - from.date : 0;
    const label = journeys.length > 1 ? `Arrival: ${(from ?? to)?.name}` : 'Arrival';
    return {
      ...figure(label, ({ arrivals, state }) => {
        const arrival = arrivals.get(journey);
        return arrival
          ? `${HOW[arrival.how]} ${dateText(state.reckoning, arrival.date)}`
          : 'Never begun';
      }),
      by:
        days === 0
          ? undefined
          : `${counted(Math.abs(days), 'day')} ${days < 0 ? 'sooner' : 'later'}`,
    };
  });
  const moved = arrivals.filter((each, index) => index === 0 || differs(each));
  const more = moved.length - MOST_ARRIVALS;
  const people = new Map(
    [...now.state.party, ...was.state.party].map(({ id, name }) => [id, name]),
  );
  return [
    ...moved.slice(0, MOST_ARRIVALS),
    ...(more > 0
      ? [figure('Later arrivals', () => counted(more, 'more differs', 'more differ'))]
      : []),
    ...[
      figure('Today', ({ state }) => dateText(state.reckoning, state.today)),
      figure('To go', toGo),
    ].filter(differs),
    ...(was.state.journey?.exploring || now.state.journey?.exploring
      ? [figure('The party', whereNow)]
      : []),
    figure('Exhaustion', ({ state }) => exhaustionWords(state.party)),
    figure('Rations', ({ state }) => String(state.rations)),
    ...stocksOf(was.state)
      .slice(1)
      .map(({ pool, name }) => figure(name, ({ state }) => String(amountIn(state, pool))))
      .filter(differs),
    ...[...people]
      .map(([who, name]) =>
        figure(name, ({ state }) => health(state.party.find(({ id }) => id === who))),
      )
      .filter(differs),
  ];
}

/** How each character ends a day, wherever the other future has it otherwise. */
export function partyApart(day: PlayedDay, other: PlayedDay | undefined): string {
  const lines = day.party.flatMap((who) => {
    const twin = other?.party.find(({ id }) => id === who.id);
    const apart = twin ? condition(who).filter((part) => !condition(twin).includes(part)) : [];
    return apart.length > 0 ? `${who.name}: ${apart.join(', ')}.` : [];
  });
  return lines.join(' ');
}

function condition({ dead, hp, hitDice, exhaustion, fortitudeDc }: Character): string[] {
  if (dead) return ['dead'];
  return [
    counted(hp, 'hit point'),
    counted(hitDice, 'Hit Die', 'Hit Dice'),
    `exhaustion ${exhaustion}`,
    `Fortitude DC ${fortitudeDc}`,
  ];
}

/** "Hex 0604, taken for hex 0605". */
export function amongText({ hex, believed }: { hex: Hex; believed: Hex }): string {
  return (
    capitalised(hexName(hex)) + (sameHex(hex, believed) ? '' : `, taken for ${hexName(believed)}`)
  );
}

function whereNow({ state }: Side): string {
  const trek = state.journey?.exploring;
  return trek ? amongText({ hex: trueHex(trek), believed: believedHex(trek) }) : 'Not exploring';
}

function toGo({ state }: Side): string {
  if (!onJourney(state) || state.journey.exploring) return 'Nothing';
  const { left, unit } = outlookOf(state);
  return lengthText(left, unit);
}

function exhaustionWords(party: readonly Character[]): string {
  const tired = party.filter(({ exhaustion, presence }) => exhaustion > 0 && presence !== 'left');
  return (
    tired.map(({ name, exhaustion, dead }) => `${name} ${dead ? 'dead' : exhaustion}`).join(', ') ||
    'None'
  );
}

function health(character: Character | undefined): string {
  if (!character) return 'Not in the party';
  return capitalised(condition(character).slice(0, 2).join(', '));
}
