import { findNamed, nameKey, requireNamed } from '../base/fields';
import { LIMITS } from '../base/limits';
import type { Of } from '../base/message';
import { attempt, Refusal, refuse } from '../base/refusal';
import { holdRoles } from '../engine/house/held';
import { vetRulebook } from '../engine/house/vet';
import { capHp } from '../engine/party/condition';
import type { JourneyState } from '../engine/state/state';
import { adoptRulebook } from '../engine/steps/days';
import type { RulebookCommand } from '../model/rulebook/messages';
import type { Rulebook } from '../model/rulebook/rulebook';
import type { AnyPlay } from './answer';
import { requireJourney } from './journey';
import { stepOf } from './pending';
import { ruleSet } from './registry';

export function handleRulebook(play: AnyPlay, command: RulebookCommand): void {
  const { rulebooks = [] } = play.state;
  switch (command.type) {
    case 'SaveRulebook':
      return save(play, command);
    case 'RemoveRulebook': {
      const { name } = requireNamed(rulebooks, command.name, 'rulebook');
      play.emit({ type: 'RulebookRemoved', name });
      return capHp(play);
    }
    case 'ChooseRulebook': {
      const { title } = ruleSet(command.rules);
      const book = command.name ? requireNamed(rulebooks, command.name, 'rulebook') : undefined;
      if (book && book.rules !== command.rules) refuse(`${book.name} is not for “${title}”.`);
      play.emit({ type: 'RulebookChosen', rules: command.rules, name: book?.name });
      return capHp(play);
    }
    case 'ChangeRulebook':
      return change(requireJourney(play), command.rulebook);
    case 'HoldRoles':
      return holdRoles(play, command.held);
  }
}

/** Refuses a rulebook that its rule set has no place for. Fields are named from `within` down. */
export function requireSound(rulebook: Rulebook, within = ''): void {
  const fault = attempt(() => vetRulebook(rulebook, ruleSet(rulebook.rules).terms));
  if (fault instanceof Refusal) refuse(fault.message, `${within}${fault.field}`);
}

function save(play: AnyPlay, { rulebook, replaces }: Of<RulebookCommand, 'SaveRulebook'>): void {
  const { rulebooks = [] } = play.state;
  requireSound(rulebook, 'rulebook.');
  const old = replaces === undefined ? undefined : requireNamed(rulebooks, replaces, 'rulebook');
  const twin = findNamed(rulebooks, rulebook.name);
  if (twin && nameKey(twin.name) !== nameKey(old?.name ?? ''))
    refuse(`There is already a rulebook called ${twin.name}.`, 'rulebook.name');
  if (old && old.rules !== rulebook.rules)
    refuse(`${old.name} is for other rules.`, 'rulebook.rules');
  if (!old && rulebooks.length >= LIMITS.rulebooks)
    refuse(`A campaign can have at most ${LIMITS.rulebooks} rulebooks.`);
  play.emit({ type: 'RulebookSaved', rulebook, replaces });
  capHp(play);
}

/** Whether a change of rulebook would hold at once: it is dawn, and no die has been rolled since. */
export function atDawn({ journey }: JourneyState): boolean {
  return stepOf(journey).dawn === true && journey.rolled.length === 0;
}

function change(play: AnyPlay<JourneyState>, rulebook: Rulebook | undefined): void {
  const { rules } = play.state.journey;
  if (rulebook) {
    if (rulebook.rules !== rules) refuse(`${rulebook.name} is not for this journey’s rules.`);
    requireSound(rulebook, 'rulebook.');
  }
  if (!atDawn(play.state)) return play.emit({ type: 'RulebookAnnounced', rulebook });
  adoptRulebook(play, { rulebook });
  ruleSet(rules).adopted?.(play);
}
