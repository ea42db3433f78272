import { refuse } from '../../base/refusal';
import { callEncounter } from './called';
import { reachPlace } from './places';
import { requirePrepared, savePrepared } from './prepared';
import type { Play } from '../state/play';
import { requirePage } from '../world/pages';
import type { PrepCommand } from '../../model/prep/messages';
import { written } from '../../model/world/mentions';

export function handlePrep(play: Play, command: PrepCommand): void {
  const { state } = play;
  switch (command.type) {
    case 'SavePrepared':
      return savePrepared(play, command);
    case 'RemovePrepared': {
      const { id, title } = requirePrepared(state, command.id);
      return play.emit({ type: 'PreparedRemoved', id, title });
    }
    case 'CallPrepared':
      return play.emit({ type: 'PreparedMet', ids: [requirePrepared(state, command.id).id] });
    case 'VisitPlace': {
      const place = requirePage(state, command.page);
      if (place.kind !== 'place') refuse(`${place.name} is not a place.`);
      return reachPlace(play, place);
    }
    case 'CallEncounter':
      return callEncounter(play, command);
    case 'Reword':
      return play.emit({ type: 'Reworded', key: command.key, told: written(command.text, state) });
  }
}
