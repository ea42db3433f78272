import { nameKey } from '../../base/fields';
import { listed } from '../../base/phrases';
import { characterOf, members } from '../../model/party/character';
import { DEADLY_EXHAUSTION } from '../../model/party/exhaustion';
import type { Guard } from './guard';

export const unmeantEnding: Guard = ({ before, command, events }) => {
  const ended = events.find((event) => event.type === 'JourneyEnded');
  if (!ended || ended.how === 'arrived') return undefined;
  if (['Roll', 'Choose', 'AbandonJourney', 'EndExploration'].includes(command.type))
    return undefined;
  const journey = `“${before.journey?.name}”`;
  if (ended.how === 'perished')
    return { text: `Nobody is left alive, so ${journey} ends here.`, goAhead: 'End the journey' };
  const instead = before.journey?.halted
    ? 'To go on with it, bring somebody back to the party first.'
    : 'To come back to it later, halt it first.';
  return {
    text: `With nobody left to travel, ${journey} is abandoned. ${instead}`,
    goAhead: 'Abandon the journey',
  };
};

export const removal: Guard = ({ before, command }) => {
  if (command.type !== 'RemoveCharacter') return undefined;
  const { name } = characterOf(before.party, command.who);
  return {
    text: `${name}’s sheet goes, though the history keeps what ${name} did. For somebody who may come back, choose “Has left”.`,
    goAhead: `Remove ${name}`,
  };
};

/** A correction of exhaustion that kills, where it did not say that anybody dies. */
export const unmeantDeath: Guard = ({ command, events, after }) => {
  if (command.type !== 'Correct') return undefined;
  const dying = command.party
    .filter(({ dead }) => !dead)
    .filter(({ who }) =>
      events.some((event) => event.type === 'CharacterDied' && event.who === who),
    )
    .map(({ who }) => characterOf(after.party, who).name);
  if (dying.length === 0) return undefined;
  return {
    text: `Exhaustion ${DEADLY_EXHAUSTION} kills ${listed(dying)}.`,
    goAhead: 'Record the death',
  };
};

export const namesake: Guard = ({ events, after }) => {
  const revived = events.find((event) => event.type === 'CharacterRevived');
  if (!revived) return undefined;
  const { name } = characterOf(after.party, revived.who);
  const alike = members(after.party).filter(
    (each) => !each.dead && nameKey(each.name) === nameKey(name),
  );
  if (alike.length < 2) return undefined;
  return {
    text: `The party will have two characters called ${name}, until you rename one.`,
    goAhead: 'Bring back to life',
  };
};

export const cutHitPoints: Guard = ({ command, events, after }) => {
  if (command.type !== 'ChangeSettings') return undefined;
  const cuts = events
    .filter((event) => event.type === 'HpChanged')
    .map(({ who, by, to }) => `${characterOf(after.party, who).name} from ${to - by} to ${to}`);
  if (cuts.length === 0) return undefined;
  return {
    text: `Under these rules exhaustion cuts hit points: ${listed(cuts)}.`,
    goAhead: 'Change the rules',
  };
};
