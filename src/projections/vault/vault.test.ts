import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finished } from '../../base/work';
import { place } from '../../campaign/testing/prep';
import { MOOR, setOut } from '../../campaign/testing/table';
import { savingPage } from '../../engine/world/pages';
import { randomCampaign } from '../journal/testing/journals';
import {
  ANY_CANARY,
  CANARIES,
  entriesWithOtherSecrets,
  SECRET,
  writeSecrets,
} from '../journal/testing/secrets';
import { vaultChanges } from './changes';
import { fileStem } from './file-names';
import { draftVault, withPictures } from './pages';
import { vaultSchema } from './vault';

const id = '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11';
const MAP = 'a'.repeat(64);
const VILLAIN = CANARIES.at(-1);
const log = { image: async (hash) => ({ hash, mime: 'image/png', data: 'TUFQTUFQ' }) };

/** Writes into `files`, a folder in memory, and gives what was changed. */
async function write({ entries, state }, files = {}, options = {}) {
  const summary = {
    id,
    name: 'Test',
    seed: state.seed,
    images: { [MAP]: 1, [VILLAIN]: 2 },
    ...options,
  };
  const reading = { audience: 'players', dice: false, style: 'obsidian', ...options };
  const vault = await withPictures(finished(draftVault(summary, entries, reading)), log);
  const changes = await vaultChanges(vaultSchema.parse(vault), {
    paths: Object.keys(files),
    read: async (path) => new TextEncoder().encode(files[path]),
  });
  for (const [path, bytes] of changes.write) files[path] = new TextDecoder().decode(bytes);
  for (const path of changes.remove) delete files[path];
  return { ...changes, files };
}

const filesOf = async (played, options = {}) => (await write(played, {}, options)).files;
const under = (files, folder) => Object.keys(files).filter((path) => path.startsWith(folder));
const note = (text, secret = false) => ({ type: 'WriteNote', text, secret, markdown: true });

function withPage(trip, page, pageId?) {
  const form = { kind: 'person', otherNames: [], about: '', secrets: '', ...page };
  for (const command of savingPage(trip.state, form, pageId)) trip.and(command);
  return trip;
}

function unresolved(files) {
  const names = Object.keys(files).map((path) => path.split('/').at(-1).replace(/\.md$/, ''));
  const links = [
    ...Object.values(files)
      .join()
      .matchAll(/(?<!\\)\[\[(.+?)(?:\\?\||\]\])/g),
  ];
  expect(links.length).toBeGreaterThan(0);
  return links.filter(([, to]) => names.filter((name) => name === to).length !== 1);
}

const jamna = () =>
  withPage(setOut('daily').to('2/dawn'), {
    name: 'Jamna',
    about: 'A gnome.',
    secrets: 'A spy.',
  }).and(note('Met [[Jamna]].'));

describe('a vault', () => {
  it('has an index and a page for each thing, and every link resolves', async () => {
    const trip = jamna().and({ type: 'StartSession', title: 'Who: me?' }).to('3/dawn');
    const files = await filesOf(trip);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(['Index.md', 'Characters/Ash.md', 'People/Jamna.md']),
    );
    expect(under(files, 'Sessions')).toEqual(['Sessions/Session 1 - Who - me.md']);
    expect(under(files, 'Places')).toHaveLength(1);
    expect(files[under(files, 'Journeys')[0]]).toContain('Met [[Jamna]].');
    expect(files['People/Jamna.md']).toMatch(/^---\ntitle: Jamna\ntype: person\n[^]*A gnome/);
    expect(unresolved(files)).toEqual([]);
    expect(JSON.stringify(files)).not.toContain('A spy');
    expect((await filesOf(trip, { audience: 'dm' }))['People/Jamna.md']).toContain('A spy');
  });

  it('gives two things of one name two pages, and links each to its own', async () => {
    const trip = setOut('daily', { legs: [{ ...MOOR, name: 'ash' }] }).to('2/dawn');
    const files = await filesOf(trip);
    expect(files[under(files, 'Journeys')[0]]).toMatch(/\[\[ash \(place\)\|ash\]\][^]*\[\[Ash\]\]/);
    expect(unresolved(files)).toEqual([]);
  });

  it('gives a blank place one page, and a person their picture, and keeps the morning’s note', async () => {
    const odo = { type: 'SavePage', page: { kind: 'person', name: 'Odo', picture: MAP } };
    const prepare = [
      place('Harrowgate'),
      odo,
      { type: 'VisitPlace', page: 1 },
      note('Paid [[Odo]] in [[Harrowgate]].'),
    ];
    const files = await filesOf(setOut('daily', { prepare }).to('2/dawn'));
    expect(under(files, 'Places/Harrow')).toEqual(['Places/Harrowgate.md']);
    expect(files[under(files, 'Journeys')[0]]).toMatch(/from \[\[Harrowgate\]\][^]*Paid \[\[Odo/);
    expect(files['People/Odo.md']).toContain('![[');
    expect(unresolved(files)).toEqual([]);
  });

  it.each([
    ['a/b\\c', 'a b c'],
    ['../..', 'Unnamed'],
    ['[[#1^|]]', '1'],
    ['CON', 'CON_'],
    ['nul.txt', 'nul_.txt'],
    ['St. Ives. ', 'St. Ives'],
    ['é'.repeat(120), 'é'.repeat(55)],
  ])('names a file for %s', (name, stem) => expect(fileStem(name)).toBe(stem));
});

describe('writing again', () => {
  it('touches nothing when nothing has changed, though the lines now end as on Windows', async () => {
    const trip = jamna();
    const files = await filesOf(trip);
    files['Index.md'] = files['Index.md'].replaceAll('\n', '\r\n');
    expect(await write(trip, files)).toMatchObject({ write: new Map(), remove: [], kept: [] });
  });

  it('keeps the reader’s words, properties and files', async () => {
    const trip = jamna();
    const { files } = await write(trip, { 'Mine/bree.md': 'My own Bree.' });
    const [journey] = under(files, 'Journeys');
    files[journey] = files[journey]
      .replace('---\n', '---\nrating: 5\n')
      .replace(/(<!-- waylog day0 [^]*?<!-- \/waylog \w+ -->\n)/, '$1\nWhat a day.\n');
    const { kept } = await write(trip.to('4/dawn'), files);
    expect(kept).toEqual([]);
    expect(files[journey]).toMatch(/rating: 5[^]*Day 1[^]*What a day\.[^]*Day 2[^]*Day 3[^]*close/);
    expect(files['Mine/bree.md']).toBe('My own Bree.');
    expect(files['Characters/Bree (character).md']).toContain('title: Bree');
  });

  it('reports a changed block and leaves it, and goes on with the others', async () => {
    const trip = jamna();
    const files = await filesOf(trip);
    const [path] = under(files, 'Journeys');
    files[path] = files[path].replace('Met [[', 'Robbed [[');
    const { kept } = await write(trip.to('4/dawn'), files);
    expect(kept).toEqual([{ path, what: expect.stringContaining('Day 2') }]);
    expect(files[path]).toMatch(/Robbed[^]*Day 3/);
    expect(files[path]).not.toContain('Met [[');
  });

  it('takes out what is no longer public, but not what the reader added', async () => {
    const trip = jamna();
    const [plain, added] = [await filesOf(trip), await filesOf(trip)];
    added['People/Jamna.md'] += '\nI like her.\n';
    trip.and({ type: 'ReviseNote', note: 1, text: 'Met [[Jamna]].', secret: true, markdown: true });
    await write(trip, plain);
    expect(plain).toEqual(await filesOf(trip));
    expect(JSON.stringify(plain)).not.toContain('Jamna');
    expect((await write(trip, added)).kept).toHaveLength(1);
    expect(added['People/Jamna.md']).toContain('I like her.');
    expect(added['People/Jamna.md']).not.toContain('gnome');
  });

  it('follows a page that was moved, and moves one that was renamed', async () => {
    const trip = jamna();
    const { 'People/Jamna.md': page, ...files } = await filesOf(trip);
    files['Friends/Jam.md'] = `${page}\nI like her.\n`;
    await write(trip, files);
    expect(under(files, 'People')).toEqual([]);
    expect(unresolved(files)).toEqual([]);
    await write(withPage(trip, { name: 'Gleam', about: 'A gnome.' }, 1), files);
    expect(under(files, 'Friends')).toEqual(['Friends/Gleam.md']);
    expect(files['Friends/Gleam.md']).toContain('I like her.');
  });

  it('keeps the two audiences apart, and leaves another campaign alone', async () => {
    const trip = jamna();
    const [dm, players] = [await filesOf(trip, { audience: 'dm' }), await filesOf(trip)];
    await expect(write(trip, { 'Deep/Down/x.md': dm['Index.md'] })).rejects.toThrow('the DM’s');
    await expect(write(trip, players, { audience: 'dm' })).rejects.toThrow('the players’');
    const both = await write(trip, { ...players }, { id: id.replace('3f', '4f') });
    expect(both.files).toMatchObject(players);
    expect(unresolved(both.files)).toEqual([]);
  });
});

describe('the picture of a route', () => {
  const leg = (name, ...points) => ({ ...MOOR, name, miles: 30, path: { map: MAP, points } });
  const drawn = () => {
    const map = { hash: MAP, name: 'World', width: 400, height: 300, milesPerPixel: 0.3 };
    return setOut('daily')
      .and({ type: 'SaveMap', map })
      .and({
        type: 'ChangeLegs',
        legs: [leg('A <moor>', [0, 0], [100, 0]), leg('Gallows Fen', [100, 0], [100, 100])],
      });
  };
  const pictures = (files) => under(files, 'Attachments').map((path) => files[path]);

  it('shows the players whole legs behind them, and the DM the rest and the map', async () => {
    const trip = drawn().to('2/dawn', { 'guide/1': [15], 'guide/2': [15] });
    expect(pictures(await filesOf(trip))).toEqual([]);
    trip.to('3/dawn', { 'guide/1': [15], 'guide/2': [15] });
    const [players] = pictures(await filesOf(trip));
    expect(players).toContain('A &#60;moor&#62;');
    expect(players).not.toMatch(/Gallows|<image/);
    expect(pictures(await filesOf(trip, { audience: 'dm' }))[0]).toMatch(/TUFQTUFQ[^]*Gallows Fen/);
  });

  it('is taken out with its journey, unless the reader changed it', async () => {
    const trip = drawn().to('2/dawn');
    const dm = { audience: 'dm' };
    const [plain, changed] = [await filesOf(trip, dm), await filesOf(trip, dm)];
    const [path] = under(changed, 'Attachments');
    expect(unresolved(plain)).toEqual([]);
    changed[path] += ' ';
    const undone = { state: trip.state, entries: [] };
    expect(Object.keys((await write(undone, plain, dm)).files)).toEqual(['Index.md']);
    expect((await write(undone, changed, dm)).kept).toEqual([{ path, what: 'the picture' }]);
  });
});

/** The pictures that Waylog did not draw itself, as it does an exploration's. */
const copied = (files) => under(files, 'Attachments').filter((path) => !path.endsWith('.svg'));

it('has no secret in any file of the players’, and comes to the same however often it is written', async () => {
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 9999 }), async (seed) => {
    const rules = ['daily', 'long', 'core'][seed % 3];
    const played = randomCampaign(seed, 160, { rules, meanwhile: writeSecrets });
    const changed = { state: played.state, entries: entriesWithOtherSecrets(played.entries) };
    const files = await filesOf(changed, { dice: true });
    expect(files).toEqual(await filesOf(played, { dice: true }));
    expect(JSON.stringify(files)).not.toMatch(new RegExp(`${SECRET}|\\bDC\\b|off course`));
    expect(JSON.stringify(files)).not.toMatch(ANY_CANARY);
    expect(copied(files)).toEqual([]);
    expect(JSON.stringify(files)).not.toContain('<image');
    expect(JSON.stringify(files)).not.toContain(played.state.seed);
    expect(unresolved(files)).toEqual([]);
    const dm = await filesOf(changed, { audience: 'dm', dice: true });
    expect(JSON.stringify(dm)).toContain('DC 77');
    const whole = JSON.stringify(await filesOf(played, { audience: 'dm' }));
    expect(CANARIES.filter((canary) => !whole.includes(canary))).toEqual([VILLAIN]);
    expect(copied(dm)).toHaveLength(1);

    const earlier = { state: played.state, entries: played.entries.slice(0, 70) };
    await write(earlier, files, { dice: true });
    const bodies = (all) =>
      Object.values(all)
        .join('')
        .match(/<!-- waylog \S+ \w+ -->/g).length;
    expect(bodies(files)).toBe(bodies(await filesOf(earlier, { dice: true })));
  });
  await fc.assert(property, { seed: 18, numRuns: 8, endOnFailure: true });
}, 60_000);

it('leaves a page that is not in UTF-8 as it is, where it is, and says so', async () => {
  const page = (name) => ({
    key: 'a',
    kind: 'person',
    name,
    properties: { title: name },
    blocks: [],
  });
  const vault = (...pages) =>
    vaultSchema.parse({ campaign: id, name: 'Test', audience: 'players', pages, pictures: [] });
  const path = 'People/Ash.md';
  const { write } = await vaultChanges(vault(page('Ash')), {
    paths: [],
    read: async () => undefined,
  });
  const folder = { paths: [path], read: async () => Uint8Array.of(...write.get(path), 0xe9) };
  for (const next of [vault(page('Ash')), vault(page('Ember')), vault()]) {
    expect(await vaultChanges(next, folder)).toEqual({
      write: new Map(),
      remove: [],
      kept: [{ path, what: 'the whole page, until it is saved as UTF-8' }],
    });
  }
});

it('gives the players no page for a game session that is hidden from them', async () => {
  const passage = { of: 'session', number: 1 };
  const hide = {
    type: 'WritePassage',
    passage,
    audience: 'players',
    how: 'hide',
    text: '',
    day: 0,
    facts: '',
  };
  const trip = jamna().and({ type: 'StartSession', title: 'Betrayed' }).to('3/dawn').and(hide);
  expect(JSON.stringify(await filesOf(trip))).not.toContain('Betrayed');
  expect(under(await filesOf(trip, { audience: 'dm' }), 'Sessions')).toHaveLength(1);
});
