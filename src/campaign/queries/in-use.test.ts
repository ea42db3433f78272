import { expect, it } from 'vitest';
import { setOut } from '../testing/table';
import { skillsInUse, usesFortitude } from './in-use';

it('has the skills of the journey’s rules, and those that its rulebook adds', () => {
  const roles = [{ id: 'r1', name: 'Bard', when: 'day', skills: ['performance'], outcomes: [{}] }];
  const rulebook = { name: 'Ours', rules: 'core', skills: { lookout: ['insight'] }, roles };
  const trip = setOut('core');
  const plain = ['conSave', 'perception', 'survival', 'wis'];
  expect(skillsInUse(trip.state).sort()).toEqual(plain);
  trip.and({ type: 'ChangeRulebook', rulebook });
  expect(skillsInUse(trip.state).sort()).toEqual([...plain, 'insight', 'performance'].sort());
});

it.each([
  ['daily', true],
  ['long', false],
  ['core', false],
])('has a Fortitude DC during and after a journey by the %s rules: %s', (rules, uses) => {
  const trip = setOut(rules);
  expect(usesFortitude(trip.state)).toBe(uses);
  expect(usesFortitude(trip.and({ type: 'AbandonJourney' }).state)).toBe(uses);
});
