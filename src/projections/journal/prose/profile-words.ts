import { listed } from '../../../base/phrases';
import { oneLine, sentences } from '../../../engine/diary/pen';
import type { Profile } from '../chronicle/world';
import type { Passage } from './passages';

export function profilePassages(profile: Profile): Passage[] {
  const { otherNames, about, secretNames, secrets } = profile;
  const called = (how: string, names: string[]): string[] =>
    sentences(names.length > 0 && `${how} ${listed(names.map(oneLine))}`);
  const known = called('also called', otherNames);
  const unknown = called('the players do not know that this is', secretNames);
  const passages: (Passage | false)[] = [
    known.length > 0 && known,
    about.length > 0 && { kind: 'note', title: null, text: about, items: [] },
    unknown.length + secrets.length > 0 && {
      kind: 'secret',
      title: 'Secrets',
      text: [...unknown, '\n\n', ...secrets],
      items: [],
    },
  ];
  return passages.filter((passage) => passage !== false);
}
