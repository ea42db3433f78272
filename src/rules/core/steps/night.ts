import { houseStep } from '../../../engine/house/steps';
import { changeHp } from '../../../engine/party/condition';
import { finishLongRest } from '../../../engine/party/rest';
import { keyOf } from '../../../engine/steps/ask';
import { closeDay } from '../../../engine/steps/days';
import { askChoice, type ChoiceOf } from '../../../engine/steps/step';
import { wentThirsty } from '../../../engine/stores/water';
import { adventurers, idsOf } from '../../../model/party/character';
import type { CoreTravelAnswer, CoreTravelEvent } from '../state/messages';
import type { CoreTravelPlay, CoreTravelProgress, CoreTravelStep } from '../state/progress';
import { legOfTheDay, milesLeft } from '../state/route';
import { breakDawn } from './morning';

export type LongRestChoice = ChoiceOf<CoreTravelAnswer<'long-rest'>>;

export const house = houseStep<CoreTravelProgress, CoreTravelEvent>({
  when: 'day',
  name: 'house',
  rank: 50,
  time: 'night',
  on: ({ journey }) => legOfTheDay(journey),
  next: () => 'nightDie',
});

/** The DM is asked only after an encounter in the night. */
export const rest: CoreTravelStep<LongRestChoice> = {
  rank: 70,
  choice: ({ journey }) =>
    journey.progress.today.disturbed
      ? askChoice(keyOf(journey, 'long-rest'), { topic: 'long-rest', lost: false })
      : null,
  chosen(play, { lost }) {
    if (lost) play.emit({ type: 'RestLost' });
  },
  next(play) {
    const { journey } = play.state;
    if (!journey.progress.today.restLost) sleep(play);
    closeDay(play, milesLeft(journey));
    return breakDawn(play);
  },
};

function sleep(play: CoreTravelPlay): void {
  const { state } = play;
  const sleepers = adventurers(state.party);
  play.emit({ type: 'PartyRested', who: idsOf(sleepers) });
  for (const who of sleepers) {
    const hungry = state.journey.progress.today.hungry?.includes(who.id);
    finishLongRest(play, who, !hungry && !wentThirsty(state, who.id));
    changeHp(play, who, who.maxHp, 'rest');
  }
}
