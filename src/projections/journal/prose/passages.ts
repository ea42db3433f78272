import { counted, listed } from '../../../base/phrases';
import { ruleSet } from '../../../campaign/registry';
import { rollSentence, rollTitle } from '../../../campaign/words/roll-words';
import { MOST_LISTED } from '../../../contest/verdict';
import { oneLine, penFor, placed, sentences, type Pen, type Vary } from '../../../engine/diary/pen';
import { dateText, moonsOn, seasonOn, shortDateText } from '../../../model/calendar/reckoning';
import type { Roll } from '../../../model/dice/roll';
import type { Chronicle } from '../chronicle/chronicle';
import type { SharedFact } from '../chronicle/facts';
import { sharedFacts, type PageFact, type Page } from '../chronicle/pages';
import type { Worded } from '../chronicle/world';
import { alike, tellShared } from './shared-words';

export type AsideKind = 'story' | 'note' | 'secret' | 'adrift' | 'lore' | 'contest' | 'dice';

/** Something set apart from the story. */
export interface Aside {
  kind: AsideKind;
  title: string | null;
  text: Worded;
  items: string[];
}

/** A paragraph's sentences, or an aside. */
export type Passage = string[] | Aside;

const VERDICTS = {
  upheld: 'the roll stands',
  replayed: 'play was replayed from that roll',
  kept: 'the story stands, with a correction',
};

export function passagesOf(page: Page, chronicle: Chronicle, vary: Vary): Passage[] {
  const diary = page.journey?.rules ? ruleSet(page.journey.rules).diary : undefined;
  const own = page.moments.flatMap((moment) => ('own' in moment ? [moment.own] : []));
  const passages: Passage[] = [];
  const season = sentences(
    own.length > 0 && [newSeason(page, chronicle), fullMoon(page, chronicle)],
  );
  let story = page.from === page.to ? season.splice(0) : [];
  let lore: Aside[] = [];
  // Facts that make one sentence wait here, even across those that have nothing to say.
  let run: PageFact[] = [];
  const penAt = ({ company }: PageFact): Pen =>
    penFor(company, page.weather, (id) => nameIn(chronicle, id), vary);
  const endRun = (): void => {
    if (run[0]) story.push(...sentences(tellShared(sharedFacts(run), penAt(run[0]), diary)));
    run = [];
  };
  const endParagraph = (): void => {
    endRun();
    if (story.length > 0) passages.push(story);
    passages.push(...lore);
    [story, lore] = [[], []];
  };

  for (const moment of page.moments) {
    if ('own' in moment) {
      const said = sentences(diary?.tell(moment.own, penAt(moment), own) ?? null);
      if (said.length > 0) endRun();
      story.push(...said);
      continue;
    }
    const aside = asideOf(moment.shared, chronicle);
    if (aside && aside.kind !== 'lore') {
      endParagraph();
      passages.push(aside);
      continue;
    }
    if (aside) lore.push(aside);
    const [last] = sharedFacts(run.slice(-1));
    if (last && !alike(last, moment.shared)) endRun();
    run.push(moment);
  }
  endRun();
  story.push(...season);
  endParagraph();
  const items = page.rolls.map((roll) => rollLine(roll, chronicle));
  return items.length > 0
    ? [...passages, { kind: 'dice', title: 'The dice', text: [], items }]
    : passages;
}

export function nameIn({ names }: Chronicle, id: string): string {
  return names[id] ?? 'Somebody';
}

function newSeason({ from, to }: Page, { reckoning }: Chronicle): string | null {
  const season = seasonOn(reckoning, to);
  const before = seasonOn(reckoning, from - 1);
  if (season === before) return null;
  return from === to
    ? `it was the first day of ${season}`
    : `meanwhile ${before} had turned to ${season}`;
}

/** The first full moon under this heading. A world's only moon needs no name. */
function fullMoon({ from, to }: Page, { reckoning }: Chronicle): string | null {
  for (let day = from; day <= to; day++) {
    const moons = moonsOn(reckoning, day);
    const full = moons.filter(({ phase }) => phase === 'full').map(({ name }) => oneLine(name));
    if (full.length === 0) continue;
    const moon =
      moons.length === 1 ? 'the moon was' : `${listed(full)} ${full.length > 1 ? 'were' : 'was'}`;
    return `${moon} full${from === to ? '' : ` on ${oneLine(shortDateText(reckoning, day))}`}`;
  }
  return null;
}

function rollLine(roll: Roll, chronicle: Chronicle): string {
  const sentence = rollSentence(roll, (id) => nameIn(chronicle, id));
  // Without a skill, the sentence names the roll itself.
  return oneLine(roll.skill ? `${rollTitle(roll)}. ${sentence}` : sentence);
}

function setAsideWords(verdict: keyof typeof VERDICTS, lines: number): string {
  if (verdict !== 'replayed') return 'the correction that was made for this roll before';
  const entries =
    lines > MOST_LISTED ? `over ${MOST_LISTED} entries` : counted(lines, 'entry', 'entries');
  return `${entries} that the new future had no place for`;
}

function asideOf(fact: SharedFact, chronicle: Chronicle): Aside | null {
  if (fact.kind === 'mapped' && fact.lore?.trim()) {
    return { kind: 'lore', title: `Of ${placed(fact.place)}`, text: [fact.lore], items: [] };
  }
  if (fact.kind === 'note') {
    const { text, secret, adrift } = fact;
    const whose = fact.title
      ? `Prepared: ${oneLine(fact.title)}`
      : secret
        ? 'Private note'
        : 'Note';
    const title = adrift ? `${whose}, from play that was later replayed` : secret ? whose : null;
    return { kind: secret ? 'secret' : adrift ? 'adrift' : 'note', title, text, items: [] };
  }
  if (fact.kind !== 'contest') return null;
  const { rolledOn, roll, claim, claimed, verdict, changed, setAside } = fact.contest;
  const items = sentences([
    `the roll: ${rollLine(roll, chronicle)}`,
    claim.trim() !== '' && `the claim: ${oneLine(claim)}`,
    claimed !== undefined &&
      `as claimed: ${oneLine(rollSentence(claimed, (id) => nameIn(chronicle, id)))}`,
    `the verdict: ${VERDICTS[verdict]}`,
    changed.length === 0 && verdict !== 'upheld' && 'the party was no better or worse off for it',
    ...changed.map((words) => `changed: ${oneLine(words)}`),
    setAside.length > 0 && `set aside: ${setAsideWords(verdict, setAside.length)}`,
  ]);
  const title = `A contested roll of ${oneLine(dateText(chronicle.reckoning, rolledOn))}`;
  return { kind: 'contest', title, text: [], items };
}
