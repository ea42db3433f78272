import { capitalised, counted, listed, stopped, midSentence } from '../../base/phrases';
import type { Names } from '../../model/party/character';
import type { Weather } from '../../model/weather/weather';

/** Stands on both sides of a name, so that it can become a link. Unicode keeps it for such uses. */
export const MARK = '\uFDD0';

/** Within the marks, it comes between a name and whose name it is. */
export const WHOSE = '\uFDD3';

/** Sentences without their capitals and full stops. Whatever is false or null is passed over. */
export type Said = string | null | false | readonly (string | null | false)[];

/** Picks one way of saying something. */
export type Vary = (topic: string, ways: readonly string[]) => string;

/** What a sentence is written with. */
export interface Pen {
  /** "the party", or the name of somebody who travels alone. */
  party: string;
  /** Everybody who was with the party at this moment. */
  company: readonly string[];
  /** The weather of each day under this heading, where it was kept. */
  weather: readonly Weather[];
  name(id: string): string;
  /** "Ash and Bree", or "everyone". */
  names(ids: readonly string[]): string;
  vary: Vary;
}

export function penFor(
  company: readonly string[],
  weather: readonly Weather[],
  nameOf: Names,
  vary: Vary,
): Pen {
  const name = (id: string): string => markedAs(id, nameOf(id));
  const names = (ids: readonly string[]): string => {
    const others = company.filter((id) => !ids.includes(id));
    const many = ids.length > 2 && ids.length + others.length === company.length;
    if (many && others.length === 0) return 'everyone';
    if (many && others.length === 1) return `everyone but ${listed(others.map(name))}`;
    return listed(ids.toSorted((a, b) => company.indexOf(a) - company.indexOf(b)).map(name));
  };
  const party = company.length === 1 ? names(company) : 'the party';
  return { party, company, weather, name, names, vary };
}

/** Takes each topic's ways in turn, so none comes back before all the others have been used. */
export function rotation(start: number): Vary {
  const turns = new Map<string, number>();
  return (topic, ways) => {
    const turn = turns.get(topic) ?? Math.abs(start);
    turns.set(topic, turn + 1);
    return ways[turn % ways.length] as string;
  };
}

/** A user's text on one line, without control characters. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\uFDD0\uFDD3]+/gu, ' ').trim();
}

/** `whose` is a character's id or `place`, which tells two of one name apart. */
export function markedAs(whose: string, name: string): string {
  return MARK + oneLine(name) + WHOSE + whose + MARK;
}

export function marked(name: string): string {
  return markedAs('', name);
}

export function unmarked(text: string): string {
  return text.replace(/(?:\uFDD3\w*)?\uFDD0/g, '');
}

export function placed(name: string): string {
  return markedAs('place', midSentence(name));
}

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** "one day", "three days", "14 days". */
export function spelt(count: number, one: string, many?: string): string {
  return counted(count, one, many).replace(/^\S+/, (figures) => NUMBERS[count] ?? figures);
}

/** "was" or "were", to follow `names`. */
export function was(subject: string): string {
  const names = subject.split(MARK).length >> 1;
  return `${subject} ${names > 1 ? 'were' : 'was'}`;
}

export function sentences(said: Said): string[] {
  return [said]
    .flat()
    .filter((clause) => typeof clause === 'string')
    .map((clause) => capitalised(stopped(clause)));
}

export interface Amount {
  who: string;
  count: number;
}

/** "Ash lost 7 hit points, Bree 3 and Cor 12". */
export function amounts(
  pen: Pen,
  each: readonly Amount[],
  verb: string,
  one: string,
  many?: string,
): string | null {
  const parts = each.map(({ who, count }, index) =>
    index === 0
      ? `${pen.name(who)} ${verb} ${counted(count, one, many)}`
      : `${pen.name(who)} ${count}`,
  );
  return listed(parts) || null;
}
