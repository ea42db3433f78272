import { expect, it } from 'vitest';
import { sharedAnswers } from '../engine/steps/shared-steps';
import { ALL_RULES } from './registry';
import { EVENT_TYPES } from './vocabulary';

// The log finds an event, an answer or a check by its name alone, whichever rules it came from.
const answers = [...sharedAnswers, ...ALL_RULES.flatMap(({ schemas }) => schemas.answers)];

it.each([
  ['event', EVENT_TYPES],
  ['topic', answers.map(({ shape }) => shape.topic.value)],
  ['check', ALL_RULES.flatMap(({ checks }) => checks.map(({ id }) => id))],
])('gives every %s a name that no other rule set uses', (_, names) => {
  expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual([]);
});
