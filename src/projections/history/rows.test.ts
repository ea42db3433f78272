import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { luck, playRandomly } from '../../campaign/testing/random-play';
import { ASH, BREE, DUN, MOOR, openTestCampaign, playUntil } from '../../campaign/testing/table';
import { namesOf } from '../../campaign/words/entry-words';
import { openContest } from '../../contest/contest';
import { beginReplay } from '../../contest/replay';
import { closeReplay } from '../../contest/verdict';
import { lineage, stateAt } from '../../log/ledger/lineage';
import { entryAfter, namingOn } from './branches';
import { compareWithPresent, partingOf } from './compare';
import { sieveFor } from './filter';
import { firstOnDay, rowKey, rowsOf } from './rows';
import { sessionTitles } from './sessions';
import { blankSurvey } from './survey';
import { surveyed } from './testing/surveyed';
import { notesNow, rollHistory } from './versions';

const unfolded = () => true;
const entriesIn = (rows) => rows.filter(({ kind }) => kind === 'entry');

async function notes() {
  const campaign = await openTestCampaign();
  const give = (command) => campaign.ledger.act((action) => action.give(command));
  return { ...campaign, give, write: (text) => give({ type: 'WriteNote', text }) };
}

/** Three days on the moor. Ash fails the first roll by 7, and Bree the second day's first by 1. */
async function onTheMoor() {
  const campaign = await notes();
  await campaign.ledger.act((action) => {
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
    playUntil(action, '3/dawn', { '1/guide/1': [3], '2/scout/1': [9] });
  });
  return campaign;
}

describe('the tree of branches', () => {
  it('lists each entry once and after its parent, whatever was undone or switched to', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const lucky = luck(seed);
        const { log, ledger } = await openTestCampaign();
        const early = blankSurvey(log);
        const all = () => log.records.filter(({ kind }) => kind === 'entry');
        for (let turn = 0; turn < 320; turn++) {
          if (lucky.chance(10)) await ledger.undo();
          else if (lucky.chance(5)) await ledger.switchTo(lucky.pick(all().slice(7)).n);
          else await ledger.act((action) => playRandomly(luck(`${seed} ${turn}`), action));
        }
        const { tree } = await surveyed(log);
        const rows = rowsOf(tree, { unfolded });
        const order = entriesIn(rows).map(({ n }) => n);
        expect(order.toSorted((a, b) => a - b)).toEqual(all().map(({ n }) => n));
        // A note for another date stands at that date, so its children follow its own parent.
        const dated = ({ command, day }) =>
          command.type === 'WriteNote' && (command.day ?? day) !== day;
        const anchor = (n) =>
          n !== null && dated(log.records[n]) ? anchor(log.records[n].parent) : n;
        const misplaced = all().filter(
          (it) => !dated(it) && order.indexOf(anchor(it.parent)) >= order.indexOf(it.n),
        );
        expect(misplaced).toEqual([]);
        expect(new Set(rows.map(rowKey)).size).toBe(rows.length);
        expect(tree.branches[0].own.map(({ n }) => log.records[n])).toEqual(
          await lineage(log, log.head.tip),
        );
        const caughtUp = await surveyed(log, early);
        expect(rowsOf(caughtUp.tree, { unfolded }).map(rowKey)).toEqual(rows.map(rowKey));
      }),
      { seed: 4, numRuns: 4 },
    );
  });

  it('shows undone play where it was left, by name, and can fold it', async () => {
    const { log, ledger, write } = await notes();
    await write('one');
    const fork = log.head.tip;
    await write('two');
    const undone = log.head.tip;
    await ledger.undo();
    await write('three');
    await ledger.label({ type: 'BranchNamed', entry: undone, name: 'The ford' });
    const { tree } = await surveyed(log);
    const told = (rows) => rows.map((row) => row.entry?.command.text ?? `${row.fate}: ${row.name}`);

    expect(told(rowsOf(tree, { unfolded })).slice(-4)).toEqual([
      'one',
      'undone: The ford',
      'two',
      'three',
    ]);
    expect(told(rowsOf(tree, { unfolded: () => false })).slice(-3)).toEqual([
      'one',
      'undone: The ford',
      'three',
    ]);
    expect(tree.branches.map((branch) => entryAfter(tree, branch, fork))).toEqual([
      log.head.tip,
      undone,
    ]);
  });

  it('names a character as their own branch knew them', async () => {
    const { log, ledger, give } = await notes();
    await give({ type: 'AddCharacter', sheet: { name: 'Eve' } });
    await ledger.undo();
    await give({ type: 'AddCharacter', sheet: { name: 'Fen' } });
    const { branches } = (await surveyed(log)).tree;
    expect(branches.map((on) => namesOf(namingOn(on, ledger.current.state))('c5'))).toEqual([
      'Fen',
      'Eve',
    ]);
  });

  it('keeps a replayed roll’s versions and verdict, and compares the branches', async () => {
    const { log, ledger, clock } = await onTheMoor();
    const [first] = rollHistory((await surveyed(log)).survey, '1/1/guide/1').versions;
    const contest = await openContest(log, first.entry.n);
    const replay = beginReplay(contest, { dice: { faces: [15] } }, clock.now);
    await ledger.branch(closeReplay(contest, replay, 'Misread', clock.now));

    const { survey, tree } = await surveyed(log);
    const { versions, contests } = rollHistory(survey, '1/1/guide/1');
    expect(
      versions.map(({ entry }) => [entry.events[0].roll.kept, tree.branchOf[entry.n].fate]),
    ).toEqual([
      [3, 'replayed'],
      [15, 'present'],
    ]);
    expect(contests.map(({ entry }) => entry.command.claim)).toEqual(['Misread']);
    const { days } = await compareWithPresent(log, partingOf(tree.branches[1]));
    expect(days.map(({ recorded, revised }) => revised.left - recorded.left)).toEqual([20, 20, 20]);
  });

  it('tells the play that a replay replaced from what was undone just before it', async () => {
    const { log, ledger, clock, write } = await onTheMoor();
    const { tip } = log.head;
    await write('A slip.');
    await ledger.undo();
    const [first] = rollHistory((await surveyed(log)).survey, '1/1/guide/1').versions;
    const contest = await openContest(log, first.entry.n);
    const replay = beginReplay(contest, { dice: { faces: [15] } }, clock.now);
    await ledger.branch(closeReplay(contest, replay, '', clock.now));

    const [, undone, replaced] = (await surveyed(log)).tree.branches;
    expect([undone.fate, undone.own.length]).toEqual(['undone', 1]);
    expect([replaced.fate, replaced.tip]).toEqual(['replayed', tip]);
  });

  it('finds a day’s first entry, or the last there is', async () => {
    const { log } = await onTheMoor();
    const { survey, tree } = await surveyed(log);
    expect(survey.listed[firstOnDay(tree, 1, true)].entry.command.key).toBe('1/2/dawn');
    expect(firstOnDay(tree, 99, true)).toBe(log.head.tip);
    expect(firstOnDay(tree, 0, false)).toBeUndefined();
  });
});

describe('filters', () => {
  async function found(log, filter) {
    const { survey, tree } = await surveyed(log);
    const sieve = sieveFor(filter, survey, await stateAt(log, log.head.tip));
    return entriesIn(rowsOf(tree, { sieve, unfolded: () => false })).map(
      ({ entry: { command } }) => command.text ?? command.key ?? command.type,
    );
  }

  it.each([
    [{ outcome: 'failed' }, ['1/1/guide/1', '1/2/scout/1']],
    [{ outcome: 'failed-by-5' }, ['1/1/guide/1']],
    [{ outcome: 'failed', who: BREE }, ['1/2/scout/1']],
    [{ role: 'Guide', outcome: 'passed' }, ['1/1/guide/2', '1/2/guide/1', '1/2/guide/2']],
    [{ role: 'Scout', who: ASH }, []],
    [
      { kind: 'Choices', who: DUN },
      ['1/1/dusk', '1/1/night', '1/1/hit-dice', '1/2/dusk', '1/2/night', '1/2/hit-dice'],
    ],
  ])('lets through %j', async (filter, keys) => {
    expect(await found((await onTheMoor()).log, filter)).toEqual(keys);
  });

  it('searches notes on every branch, whatever the case, accents or order', async () => {
    const { log, ledger, write } = await notes();
    await write('The Café at Gull’s Ferry');
    await ledger.undo();
    await write('A ferry (not a ford)');
    expect(await found(log, { text: "gull's CAFE" })).toEqual(['The Café at Gull’s Ferry']);
    expect(await found(log, { text: '(not' })).toEqual(['A ferry (not a ford)']);
    expect(sieveFor({ text: '  ', who: '' })).toBeUndefined();
  });

  it.each([
    ['a place', 'MOOR', ['StartJourney']],
    ['a character', 'bree scouting', ['1/1/scout/1', '1/1/scout/2', '1/2/scout/1', '1/2/scout/2']],
    ['a title', 'lights', ['TitleSession']],
  ])('finds %s', async (_, text, keys) => {
    const { log, ledger } = await onTheMoor();
    await ledger.act((action) => action.give({ type: 'TitleSession', number: 1, title: 'Lights' }));
    expect(await found(log, { text })).toEqual(keys);
  });

  it('finds a mention by the name that was typed, and by the name of today', async () => {
    const { log, give } = await notes();
    await give({ type: 'AddPages', pages: [{ kind: 'person', name: 'Jamna' }] });
    await give({ type: 'WriteNote', text: 'Met [[Jamna]].', markdown: true });
    await give({ type: 'WriteNote', text: 'Met nobody.', markdown: true });
    await give({ type: 'SavePage', id: 1, page: { kind: 'person', name: 'Gleam' } });
    expect(await found(log, { text: 'gleam' })).toEqual(['AddPages', 'Met [[Jamna]].', 'SavePage']);
    expect(await found(log, { text: 'met jamna' })).toEqual(['Met [[Jamna]].']);
  });

  it('keeps to one game session, on every branch and until the next starts', async () => {
    const { log, ledger, give, write } = await notes();
    await write('before any');
    await give({ type: 'StartSession', title: 'One' });
    await give({ type: 'EndSession' });
    await write('between');
    await give({ type: 'StartSession' });
    await write('undone');
    await ledger.undo();
    await write('second');
    const notesOf = (session) => found(log, { session, kind: 'Notes' });
    expect(await notesOf(1)).toEqual(['before any', 'between']);
    expect(await notesOf(2)).toEqual(['undone', 'second']);
    expect([...sessionTitles((await surveyed(log)).tree)]).toEqual([
      [1, 'One'],
      [2, undefined],
    ]);
  });

  it('lists a note under the date that it was written for', async () => {
    const { log, ledger } = await onTheMoor();
    await ledger.act((action) => {
      for (const day of [9, 0, 2]) action.give({ type: 'WriteNote', text: `For ${day}`, day });
    });
    const rows = rowsOf((await surveyed(log)).tree, { unfolded });
    expect(
      rows.flatMap((row) => (row.kind === 'day' ? row.day : (row.entry.command.text ?? []))),
    ).toEqual([...[0, 'For 0', 1], ...[2, 'For 2', 9, 'For 9']]);
  });

  it('finds old entries as it does new ones, without keeping them', async () => {
    const { log, ledger, write } = await onTheMoor();
    await write('A heron');
    const look = async () => {
      const { survey, tree } = await surveyed(log);
      const passing = (filter) =>
        tree.branches[0].own.filter(sieveFor(filter, survey, ledger.current.state));
      const lists = [
        ...[{ outcome: 'failed', who: BREE }, { text: 'heron' }, { kind: 'Journeys' }].map(passing),
        rollHistory(survey, '1/1/guide/1').versions,
      ];
      return { lists, numbers: lists.map((list) => list.map(({ n }) => n)), notes: notesNow(tree) };
    };
    const fresh = await look();
    await ledger.act((action) => {
      for (let times = 0; times < 600; times++)
        action.give({ type: 'Correct', why: 'restock', rations: 1 });
    });
    const old = await look();
    expect(old.lists.map((list) => list.map(({ entry }) => entry?.command.type))).toEqual([
      [undefined],
      ['WriteNote'],
      [undefined],
      [undefined],
    ]);
    expect([old.numbers, old.notes]).toEqual([fresh.numbers, fresh.notes]);
  });

  it('knows how each note reads now', async () => {
    const { log, ledger, give, write } = await notes();
    await write('one');
    await write('two');
    await give({ type: 'ReviseNote', note: 1, text: 'uno', secret: false });
    await give({ type: 'StrikeNote', note: 2 });
    await give({ type: 'StrikeNote', note: 1 });
    await ledger.undo();
    expect([...notesNow((await surveyed(log)).tree).values()]).toEqual([
      { note: 1, text: 'uno', secret: false, struck: false },
      { note: 2, text: 'two', secret: true, struck: true },
    ]);
  });

  it('keeps a note struck out, even if it is revised afterwards', async () => {
    const { log, give, write } = await notes();
    await write('one');
    await give({ type: 'StrikeNote', note: 1 });
    await give({ type: 'ReviseNote', note: 1, text: 'uno', secret: false });
    expect(notesNow((await surveyed(log)).tree).get(1)?.struck).toBe(true);
  });
});
