import { nameKey } from '../../base/fields';
import { between, type Work } from '../../base/work';
import type { Entry } from '../../campaign/entry';
import { oneLine, sentences } from '../../engine/diary/pen';
import { initialState, type State } from '../../engine/state/state';
import { digest } from '../../log/format/hashes';
import type { CampaignSummary } from '../../log/format/summary';
import type { Log } from '../../log/ledger/log';
import { roster, type Character } from '../../model/party/character';
import { pictureAt } from '../../model/world/pictures';
import { mapUnder, routePicture } from '../route/picture';
import { routesOf, type RouteSketch } from '../route/routes';
import { isSessionHidden } from '../journal/chronicle/hidden';
import { outlineOf } from '../journal/chronicle/outline';
import { datesTold, writeJournal, type JournalOptions, type JournalPart } from '../journal/journal';
import { typesetter, type Block } from '../journal/markdown/tree';
import type { WikiLink } from '../journal/markdown/typed';
import { runsIn, type Targets } from './links';
import { VAULT_FOLDERS, type Vault, type VaultBlock, type VaultPage } from './vault';

export type VaultOptions = Pick<JournalOptions, 'audience' | 'dice' | 'style'>;

/** A vault whose pictures are still to be fetched or drawn. */
export interface VaultDraft extends Omit<Vault, 'pictures'> {
  images: string[];
  sketches: RouteSketch[];
}

const set = typesetter(false);
const linkTo = ({ key, name }: VaultPage): VaultBlock['runs'] => [
  '- ',
  { to: key, label: name },
  '\n',
];

/** `entries` are all those of the campaign's present branch, oldest first. */
export function* draftVault(
  summary: Pick<CampaignSummary, 'id' | 'name' | 'seed' | 'images'>,
  entries: readonly Entry[],
  { audience, dice, style }: VaultOptions,
): Work<VaultDraft> {
  const reading = { audience, dice, style: 'obsidian', links: true } as const;
  const campaign = oneLine(summary.name);
  const { state, sketches } = yield* between(0, 0.1, routesOf(summary.seed, entries, audience));
  const whole = yield* between(
    0.1,
    0.3,
    writeJournal(summary, entries, { ...reading, scope: { of: 'campaign' } }),
  );
  const pages = new Map<string, VaultPage>();
  const images = new Set<string>();

  function open(key: string, kind: VaultPage['kind'], name: string, more = {}): VaultPage {
    const title = oneLine(name);
    const properties = { title, type: kind, campaign, audience, ...more, tags: ['waylog'] };
    const page = pages.get(key) ?? { key, kind, name: title, properties, blocks: [] };
    pages.set(key, page);
    return page;
  }

  function openCharacter(who: Character): VaultPage {
    return open(`character-${who.id}`, 'character', who.name, {
      level: who.level,
      status: statusOf(who),
    });
  }

  const byName = new Map(state.pages.map((page) => [nameKey(page.name), page]));
  const known = new Set(whole.known.map(nameKey));

  /** Only what a journal has linked to gets a page, so the players' has none that they do not know. */
  function opened({ value, to }: WikiLink): VaultPage | undefined {
    const who = state.party.find(({ id }) => id === to);
    if (who) return openCharacter(who);
    if (to === '' && !known.has(nameKey(value))) return undefined;
    const page = byName.get(nameKey(value));
    if (to === 'place' && !(page?.kind === 'place' && known.has(nameKey(value)))) {
      return open(placeKey(value), 'place', value.replace(/^the /, 'The '));
    }
    if (page) return open(`page-${page.id}`, page.kind, page.name);
    const named = roster(state.party).findLast(({ name }) => nameKey(name) === nameKey(value));
    return named && openCharacter(named);
  }

  const targets: Targets = {
    page: (link) => opened(link)?.key,
    picture(url) {
      const hash = pictureAt(url);
      if (!hash || !(hash in summary.images)) return undefined;
      images.add(hash);
      return hash;
    },
  };

  function write(page: VaultPage, id: string, blocks: readonly Block[]): void {
    if (blocks.length === 0) return;
    const twins = page.blocks.filter((block) => block.id.split('-again')[0] === id).length;
    const runs = runsIn(blocks, style, targets);
    page.blocks.push({ id: twins > 0 ? `${id}-again${twins}` : id, runs });
  }

  function tell(page: VaultPage, parts: readonly JournalPart[]): void {
    for (const { tells, blocks } of parts) {
      if (tells?.of === 'days') write(page, `day${tells.from}`, blocks);
      else if (tells && tells.of !== 'profile') write(page, tells.of, blocks);
    }
  }

  const index = open('index', 'index', 'Index', { title: campaign });
  write(index, 'title', whole.parts[0]?.blocks ?? []);
  roster(state.party).forEach(openCharacter);
  const profiles = whole.parts.flatMap(({ tells, blocks }) =>
    tells?.of === 'profile' ? { ...tells, blocks } : [],
  );
  for (const { id, kind, name } of state.pages)
    if (known.has(nameKey(name))) open(`page-${id}`, kind, name);
  for (const { name, otherNames, blocks } of profiles) {
    const { id, kind } = byName.get(nameKey(name))!;
    const page = open(`page-${id}`, kind, name);
    if (otherNames.length > 0) page.properties.aliases = otherNames.map(oneLine);
    write(page, 'about', blocks.filter(isNoHeading));
  }

  const outline = yield* between(
    0.3,
    0.3,
    outlineOf(initialState(summary.seed), entries, audience),
  );
  const { journeys, sessions } = outline.hindsight;
  const scopes = [
    ...[...journeys.keys()].map((number) => ({ of: 'journey', number }) as const),
    ...[...sessions.keys()]
      .filter((number) => audience === 'dm' || !isSessionHidden(number, state.rewrites))
      .sort((a, b) => a - b)
      .map((number) => ({ of: 'session', number }) as const),
  ];
  const shown: RouteSketch[] = [];
  for (const [done, scope] of scopes.entries()) {
    const share = (count: number): number => 0.3 + (0.7 * count) / scopes.length;
    const work = writeJournal(summary, entries, { ...reading, scope }, outline);
    const { title, parts, empty } = yield* between(share(done), share(done + 1), work);
    if (empty && scope.of === 'journey') continue;
    const page = open(`${scope.of}${scope.number}`, scope.of, title, {
      ...(scope.of === 'session' && { session: scope.number }),
      ...datesOf(parts, state),
    });
    tell(page, parts);
    const own = sketches.filter((it) => scope.of === 'journey' && it.journey === scope.number);
    const runs = own.flatMap((it) => [
      { to: `route${shown.push(it) - 1}`, label: 'The route' },
      '\n',
    ]);
    if (runs.length > 0) page.blocks.splice(1, 0, { id: 'route', runs });
  }

  const idle = whole.parts.filter(({ tells }) => tells?.of === 'days' && tells.journey === null);
  if (idle.length > 0) {
    const unheaded = idle.map((it) => ({ ...it, blocks: it.blocks.filter(isNoChapter) }));
    tell(open('between', 'journey', 'Between journeys', datesOf(idle, state)), unheaded);
  }

  listMentions([...pages.values()]);
  for (const kind of ['journey', 'session', 'character', 'person', 'place'] as const) {
    const listed = [...pages.values()].filter((page) => page.kind === kind);
    if (kind === 'person' || kind === 'place')
      listed.sort((a, b) => a.name.localeCompare(b.name, 'en'));
    const runs = [`## ${VAULT_FOLDERS[kind]}\n\n`, ...listed.flatMap(linkTo)];
    if (listed.length > 0) index.blocks.push({ id: kind, runs });
  }
  const close = whole.parts.filter(({ tells }) => tells?.of === 'close');
  tell(index, close);
  for (const who of state.party) {
    const runs = runsIn([set.passage(sentences(standing(who)))], style, targets);
    pages.get(`character-${who.id}`)?.blocks.unshift({ id: 'about', runs });
  }
  return {
    campaign: summary.id,
    name: campaign,
    audience,
    pages: [...pages.values()],
    images: [...images],
    sketches: shown,
  };
}

/** The vault, with the pictures that its pages show. */
export async function withPictures(draft: VaultDraft, log: Pick<Log, 'image'>): Promise<Vault> {
  const { images, sketches, ...vault } = draft;
  const pictures: Vault['pictures'] = [];
  for (const key of images) {
    const image = await log.image(key);
    const extension = image?.mime.split('/')[1] as Vault['pictures'][number]['extension'];
    if (image) pictures.push({ key, extension, data: image.data });
  }
  for (const [index, sketch] of sketches.entries()) {
    pictures.push({
      key: `route${index}`,
      extension: 'svg',
      data: routePicture(sketch, await mapUnder(sketch, log)),
    });
  }
  return { ...vault, pictures };
}

const placeKey = (name: string): string => `place-${digest(nameKey(name))}`;

const isNoChapter = (block: Block): boolean =>
  block.type !== 'heading' || block.data?.part !== 'chapter';

const isNoHeading = (block: Block): boolean => block.type !== 'heading' || !block.data?.part;

function datesOf(parts: readonly JournalPart[], { reckoning }: State): { dates?: string } {
  const dates = datesTold(parts, reckoning);
  return dates ? { dates } : {};
}

function statusOf({ dead, presence, removed }: Character): string {
  if (dead) return 'dead';
  if (removed || presence === 'left') return 'no longer with the party';
  return presence === 'present' ? 'with the party' : 'away for now';
}

function standing(who: Character): string {
  return `a ${who.hireling ? 'hireling' : 'character'} of level ${who.level}, ${statusOf(who)}`;
}

/** Ends each character's, person's and place's page with the journeys and sessions that name them. */
function listMentions(pages: readonly VaultPage[]): void {
  const isStory = ({ kind }: VaultPage): boolean => kind === 'journey' || kind === 'session';
  const stories = pages.filter(isStory).map((page) => {
    const links = page.blocks.flatMap(({ runs }) => runs).filter((run) => typeof run !== 'string');
    return { page, named: new Set(links.map(({ to }) => to)) };
  });
  for (const page of pages) {
    const runs = stories.flatMap((it) => (it.named.has(page.key) ? linkTo(it.page) : []));
    if (runs.length > 0) page.blocks.push({ id: 'story', runs: ['## In the story\n\n', ...runs] });
  }
}
