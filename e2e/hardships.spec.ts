import { MOOR } from '../src/campaign/testing/table';
import { expect, test } from './fixtures';
import { button, field, heading, member, playOn, route, turnTo } from './fixtures/planner';
import { allRoll, openAt, pick, question } from './fixtures/questions';

const log = (page) => page.getByRole('log');
const exhaustion = (page, name) => member(page, name).getByRole('img');

test('unsafe forage gets past the Cook, and the rest starts again after an attack', async ({
  waylog,
}) => {
  const page = await openAt(waylog, '1/dusk');
  await expect(page.getByRole('main')).toContainText('Saturday · Summer');
  await turnTo(page, 'Party');
  await page.getByRole('article', { name: 'Cor' }).getByRole('button', { name: 'Edit' }).click();
  await field(page, 'Proficient with cook’s utensils').check();
  await button(page, 'Save').click();
  await turnTo(page, 'Play');
  const duties = { Bree: 'Encamper', Ash: 'Forager', Dun: 'Helps forage', Cor: 'Cook' };
  for (const [name, duty] of Object.entries(duties))
    await field(page, `${name}: camp role`).selectOption(duty);
  await playOn(page).click();

  await allRoll(page, 'Making camp', '9');
  await expect(question(page, 'Foraging')).toContainText('Advantage: Dun helps');
  await allRoll(page, 'Foraging', '2 5');
  await expect(question(page, 'Checking the ingredients')).toContainText(/\+2\s+· DC 15/);
  await allRoll(page, 'Checking the ingredients', '12');
  await allRoll(page, 'Cooking supper', '10');
  await expect(question(page, 'Unsafe food').getByRole('textbox')).toHaveCount(4);
  await allRoll(page, 'Unsafe food', '1');
  await expect(exhaustion(page, 'Ash')).toHaveAccessibleName('Exhaustion 1 of 6');

  await allRoll(page, 'Keeping watch', '15 15');
  await allRoll(page, 'The shift of the encounter', '2');
  await heading(page, 'An encounter in the night').waitFor();
  await playOn(page).click();
  await pick(page, 'Start it again');
  await playOn(page).click();
  await heading(page, 'Dawn').waitFor();
  await expect(exhaustion(page, 'Ash')).toHaveAccessibleName('Exhaustion 0 of 6');
});

test('an obstacle takes its name, Constitution and a DC of its own', async ({ waylog }) => {
  const page = await openAt(waylog, '1/scout/1');
  await page.keyboard.press('b');
  await field(page, 'What is in the way').fill('an icy ford');
  await pick(page, 'Constitution');
  await field(page, 'DC').fill('17');
  await button(page, 'Call for the check').click();
  await expect(question(page, 'An obstacle')).toContainText(/Constitution\s+\+0\s+· DC 17/);
  await expect(log(page)).toContainText('an icy ford');
});

test('a good plan shortens a long journey, and a bad one lengthens it', async ({ waylog }) => {
  const legs = [{ ...MOOR, miles: 400 }];
  const page = await openAt(waylog, 'planners', { rules: 'long', legs });
  await playOn(page).click();
  await allRoll(page, 'Planning the route', '2');
  await expect(route(page)).toContainText('24 days to go');

  await button(page, 'Undo').click();
  await allRoll(page, 'Planning the route', '18');
  await pick(page, 'A shorter way');
  await playOn(page).click();
  await expect(route(page)).toContainText('16 days to go');
  await field(page, 'Bree’s role').selectOption({ index: 2 });
  for (const name of ['Cor', 'Dun']) await field(page, `${name}’s role`).selectOption({ index: 2 });
  await expect(question(page, 'Roles')).toContainText('Nobody is the Look-out.');
  await expect(question(page, 'Roles')).toContainText('The rations will not last (40 of 64)');
});

test('a tie for the worst failure goes to a die, and picks the Look-out’s or the Scout’s mishap', async ({
  waylog,
}) => {
  const legs = [{ ...MOOR, miles: 400, dc: 15 }];
  const page = await openAt(waylog, '6/check/c1', { rules: 'long', legs });
  const faces = { Ash: '18', Bree: '3', Cor: '3', Dun: '18' };
  for (const [name, face] of Object.entries(faces)) await field(page, `${name}: d20`).fill(face);
  await playOn(page).click();
  await expect(log(page)).toContainText('Bree and Cor tie for the worst failure.');
  await allRoll(page, 'Whose failure is the worst', '1');
  await expect(heading(page, 'An encounter')).toBeVisible();

  await button(page, 'Undo').click();
  await allRoll(page, 'Whose failure is the worst', '2');
  await expect(log(page)).toContainText('Poor campsites wear everybody down.');
  await expect(exhaustion(page, 'Ash')).toHaveAccessibleName('Exhaustion 1 of 6');
  await expect(question(page, 'The road ahead')).toContainText('Exhaustion slows Bree and Cor.');
});
