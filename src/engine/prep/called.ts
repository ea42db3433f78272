import { requireNamed } from '../../base/fields';
import type { Of } from '../../base/message';
import { refuse } from '../../base/refusal';
import type { PrepCommand } from '../../model/prep/messages';
import { written } from '../../model/world/mentions';
import type { Play } from '../state/play';
import { drawEncounter } from '../steps/encounter';
import { cueKey } from './cues';

/** An encounter that no roll brought. It goes before whatever was open, and costs no time. */
export function callEncounter(play: Play, command: Of<PrepCommand, 'CallEncounter'>): void {
  const { state } = play;
  const { text = '', secrets = '' } = command;
  if (state.called) refuse('Finish the encounter that is open first.');
  if (command.table === undefined && !text) refuse('Say what the party meets.', 'text');
  const table =
    command.table === undefined ? null : requireNamed(state.tables, command.table, 'table').name;
  const called = Math.max((state.calls ?? 0) + 1, command.number ?? 0);
  const key = cueKey('called', called);
  const typed = table === null && { told: written(text, state), secrets: written(secrets, state) };
  const cause = 'the DM called for it';
  play.emit({
    type: 'EncounterBegan',
    key,
    when: 'day',
    cause,
    table,
    called,
    ...(typed && { typed }),
  });
  if (table !== null) drawEncounter(play, key, 0, table);
}
