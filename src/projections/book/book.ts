import type { Heading } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { runsOf } from '../../base/runs';
import { between, type Work } from '../../base/work';
import type { Entry } from '../../campaign/entry';
import type { CampaignSummary } from '../../log/format/summary';
import type { ChronicleOptions } from '../journal/chronicle/chronicle';
import { datesTold, writeJournal, type JournalPart } from '../journal/journal';
import type { Block } from '../journal/markdown/tree';
import { routesOf, type RouteSketch } from '../route/routes';

interface BookChapter {
  /** Missing for the days of a journal that has no chapters. */
  heading?: Heading;
  /** Its line in the contents. */
  title: string;
  dates?: string;
  /** Whether it starts on a new page. */
  apart: boolean;
  sketches: RouteSketch[];
  blocks: Block[];
}

export interface Book {
  title: string;
  /** The title page. */
  front: Block[];
  chapters: BookChapter[];
}

const chapterHeading = ({ blocks }: JournalPart): Heading | undefined =>
  blocks.find((it): it is Heading => it.type === 'heading' && it.data?.part === 'chapter');

/** The journal, cut at its chapters. A journey's route is shown where it first comes up. */
export function* writeBook(
  summary: Pick<CampaignSummary, 'name' | 'seed'>,
  entries: readonly Entry[],
  options: ChronicleOptions,
): Work<Book> {
  const reading = { ...options, style: 'plain', links: false } as const;
  const { title, parts } = yield* between(0, 0.8, writeJournal(summary, entries, reading));
  const routes = yield* between(0.8, 1, routesOf(summary.seed, entries, options.audience));
  const unshown = new Set(routes.sketches);
  const chapters = runsOf(parts.slice(1), (_last, part) => !chapterHeading(part)).map((run) => {
    const heading = chapterHeading(run[0]!);
    const journeys = run.map(({ tells }) => tells?.of === 'days' && tells.journey);
    return {
      heading,
      title: heading ? toString(heading) : title,
      dates: datesTold(run, routes.state.reckoning),
      apart: run[0]!.tells?.of !== 'close',
      sketches: [...unshown].filter((it) => journeys.includes(it.journey) && unshown.delete(it)),
      blocks: run.flatMap(({ blocks }) => blocks).filter((block) => block !== heading),
    };
  });
  return { title, front: parts[0]?.blocks ?? [], chapters };
}
