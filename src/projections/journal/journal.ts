import { stringify } from 'yaml';
import { capitalised } from '../../base/phrases';
import { between, inSlices, type Work } from '../../base/work';
import type { Entry } from '../../campaign/entry';
import { markedAs, oneLine, placed, rotation, sentences } from '../../engine/diary/pen';
import { initialState } from '../../engine/state/state';
import type { CampaignSummary } from '../../log/format/summary';
import { datesText, type Reckoning } from '../../model/calendar/reckoning';
import type { PassageId } from '../../model/world/rewrite';
import { sessionName } from '../../model/world/session-name';
import { chronicleOf, type Chronicle, type ChronicleOptions } from './chronicle/chronicle';
import type { Outline } from './chronicle/outline';
import { gathered, type Page } from './chronicle/pages';
import { numbered, post, type Part } from './markdown/discord';
import { markdownOf, type Style } from './markdown/markdown';
import { typesetter, type Block, type Typesetter } from './markdown/tree';
import { blocksOf, over, pictureBlocks } from './own-blocks';
import {
  COLUMNS,
  memberLine,
  memberRow,
  rationsLeft,
  storesLeft,
  wayAhead,
} from './prose/close-words';
import { journeyOpening, pageStory } from './prose/journey-words';
import {
  passageOn,
  sessionHeading,
  openingOn,
  titled,
  titleOn,
  withoutOwnWords,
  withOwnWords,
} from './prose/own-words';
import { nameIn } from './prose/passages';
import { profilePassages } from './prose/profile-words';

export interface JournalOptions extends ChronicleOptions {
  style: Style;
  /** In the Obsidian style, whether characters and places are `[[links]]`. */
  links: boolean;
}

/** What a part tells of, so that a book or a vault can be made of the parts. */
type Subject =
  | { of: 'title' | 'close' }
  | { of: 'days'; journey: number | null; from: number; to: number; undated?: boolean }
  | { of: 'profile'; name: string; otherNames: string[] };

export interface JournalPart extends Part {
  /** Missing from Discord's messages, which are cut by length. */
  tells?: Subject;
}

export interface Journal {
  title: string;
  /** Tells it from the journals of another scope, audience or style. It has no extension. */
  fileName: string;
  /** Whether there was nothing to tell. */
  empty: boolean;
  /** The names of the people and places that come up in it, though their pages be blank. */
  known: string[];
  /** Discord's messages, or else the title, each day and the close. */
  parts: JournalPart[];
}

export const DEFAULT_OPTIONS: JournalOptions = {
  scope: { of: 'campaign' },
  audience: 'players',
  style: 'plain',
  dice: false,
  links: false,
};

/** `entries` are all those of the campaign's present branch, oldest first. */
export function* writeJournal(
  { name, seed }: Pick<CampaignSummary, 'name' | 'seed'>,
  entries: readonly Entry[],
  options: JournalOptions,
  outline?: Outline,
): Work<Journal> {
  const chronicle = yield* between(
    0,
    0.3,
    chronicleOf(initialState(seed), entries, { ...options, rewritten: true, outline }),
  );
  return yield* between(0.3, 1, writeUp(oneLine(name), chronicle, options));
}

/** The dates that these parts cover, if they have any. */
export function datesTold(parts: readonly JournalPart[], reckoning: Reckoning): string | undefined {
  const days = parts.flatMap(({ tells }) => (tells?.of === 'days' && !tells.undated ? tells : []));
  const last = days.reduce((latest, { to }) => Math.max(latest, to), -Infinity);
  return days[0] && oneLine(datesText(reckoning, days[0].from, last));
}

export function journalText({ parts }: Journal): string {
  return parts.map(({ markdown }) => markdown).join('\n');
}

function* writeUp(campaign: string, chronicle: Chronicle, options: JournalOptions): Work<Journal> {
  const { style, scope, audience } = options;
  const set = typesetter(style === 'obsidian' && options.links);
  yield 0;
  const pages = gathered(chronicle.pages);
  const vary = rotation(pages[0]?.from ?? 0);
  const parts: JournalPart[] = [];
  const add = (tells: Subject, blocks: Block[], before = ''): void => {
    const part = { blocks, markdown: before + markdownOf(blocks, style) };
    if (style === 'discord') post(parts, part);
    else parts.push({ ...part, tells });
  };

  const title = titleOf(campaign, chronicle, options);
  const dated = pages.filter(({ undated }) => !undated);
  const last = dated.reduce((latest, { to }) => Math.max(latest, to), -Infinity);
  const dates = dated[0] && oneLine(datesText(chronicle.reckoning, dated[0].from, last));
  const about = sentences([
    title !== campaign && campaign,
    dates ?? (pages.length === 0 && 'nothing has been written yet'),
    audience === 'dm' && 'the DM’s copy, secrets included',
  ]);
  const properties = { title, campaign, dates, audience, tags: ['waylog'] };
  add(
    { of: 'title' },
    [
      over(wholeOf(scope), set.heading('title', 1, title)),
      ...(about.length > 0 ? [set.emphasised(about.join(' '))] : []),
    ],
    style === 'obsidian' ? `---\n${stringify(properties, { lineWidth: 0 })}---\n\n` : '',
  );

  const chapters = scope.of !== 'journey' && pages.some(({ journey }) => journey);
  let lastDay: Page | undefined;
  yield* inSlices(pages, (page, index) => {
    const passages = withOwnWords(page, 'day', pageStory(withoutOwnWords(page), chronicle, vary));
    const session = scope.of !== 'session' && sessionHeading(page);
    const opens = chapters && page.journey !== pages[index - 1]?.journey;
    const again = page.day === lastDay?.day && page.journey === lastDay.journey;
    if (page.day !== null) lastDay = page;
    const { from, to, undated } = page;
    add({ of: 'days', journey: page.journey?.number ?? null, from, to, undated }, [
      ...(opens
        ? [over(openingOn(page), set.heading('chapter', 2, chapterTitle(page, index, chronicle)))]
        : []),
      ...blocksOf(withOwnWords(page, 'opening', journeyOpening(page, chronicle)), set),
      ...(session
        ? [over(session.passage, set.heading('day', chapters ? 3 : 2, session.title))]
        : []),
      ...blocksOf(withOwnWords(page, 'session', []), set),
      ...(page.undated
        ? []
        : [
            over(
              passageOn(page),
              set.heading(
                'day',
                chapters ? 3 : 2,
                titled(page, headingOf(page, chronicle.reckoning, again)),
              ),
            ),
          ]),
      ...blocksOf(passages, set),
    ]);
  });
  if (pages.length > 0 && chronicle.close?.party.length)
    add({ of: 'close' }, closing(chronicle, set, style));
  const profiles = chronicle.profiles.filter((it) => it.picture || profilePassages(it).length > 0);
  yield* inSlices(profiles, (profile, index) =>
    add({ of: 'profile', name: profile.name, otherNames: profile.otherNames }, [
      ...(index === 0 ? [set.heading('chapter', 2, 'People and places')] : []),
      set.heading('day', 3, oneLine(profile.name)),
      ...(style === 'discord' ? [] : pictureBlocks(profile.picture)),
      ...profilePassages(profile).map(set.passage),
    ]),
  );
  return {
    title,
    fileName: fileNameOf(scope.of === 'dates' && dates ? `${dates} - ${title}` : title, options),
    empty: pages.length + profiles.length === 0,
    known: chronicle.profiles.map(({ name }) => name),
    parts: style === 'discord' ? numbered(parts) : parts,
  };
}

/** The marks go first, where a long title cannot push them off the end. */
function fileNameOf(title: string, { audience, style }: JournalOptions): string {
  const marks = [audience === 'dm' && 'DM', style !== 'plain' && capitalised(style)];
  return [...marks.filter(Boolean), title].join(' - ');
}

/** The passage that a journal's title stands over. */
function wholeOf(scope: ChronicleOptions['scope']): PassageId | undefined {
  if (scope.of === 'session') return { of: 'session', number: scope.number };
  return scope.of === 'journey' ? { of: 'opening', journey: scope.number } : undefined;
}

function titleOf(campaign: string, chronicle: Chronicle, { scope }: ChronicleOptions): string {
  const whole = wholeOf(scope);
  const title =
    (whole && titleOn(chronicle.pages[0], whole.of === 'session' ? 'session' : 'opening')) ??
    chronicle.title;
  if (scope.of === 'session')
    return sessionName({ number: scope.number, title: title && oneLine(title) });
  return title ? oneLine(title) : campaign;
}

function chapterTitle(page: Page, index: number, { close }: Chronicle): string {
  const { journey, from } = page;
  if (journey) return titleOn(page, 'opening') ?? oneLine(journey.name);
  if (close && from > close.date) return 'Still to come';
  return index === 0 ? 'Before setting out' : 'Between journeys';
}

function headingOf({ from, to, day, places }: Page, reckoning: Reckoning, again: boolean): string {
  const dates = oneLine(datesText(reckoning, from, to));
  if (day === null) return dates;
  const days = from < to ? `Days ${day} to ${day + to - from}` : `Day ${day}`;
  const place = places.at(-1);
  const where = place ? `, ${placed(place)}` : '';
  return `${days}${again && from === to ? ', resumed' : ''}: ${dates}${where}`;
}

function closing(chronicle: Chronicle, set: Typesetter, style: Style): Block[] {
  const close = chronicle.close!;
  const name = (id: string): string => markedAs(id, nameIn(chronicle, id));
  const supplies = sentences([rationsLeft(close), ...storesLeft(close), wayAhead(close)]);
  return [
    set.heading('chapter', 2, 'The party at the close'),
    style === 'discord'
      ? set.list(close.party.map((member) => memberLine(member, name(member.id))))
      : set.table([COLUMNS, ...close.party.map((member) => memberRow(member, name(member.id)))]),
    ...(supplies.length > 0 ? [set.passage(supplies)] : []),
  ];
}
