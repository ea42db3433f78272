import type { Action } from '../src/campaign/action';

const PAGES = 2000;
const YEARLY = 300;

/** A well-kept world: each page has another name, a paragraph, a secret and a mention. */
export function fillWorld(action: Action): void {
  const names = Array.from({ length: PAGES }, (_, index) => `Somebody ${index + 1}`);
  action.give({ type: 'AddPages', pages: names.map((name) => ({ kind: 'person', name })) });
  names.forEach((name, index) => {
    const about = 'Keeps a shop by the ford, and hears what passes. '.repeat(6);
    const secrets = `Owes money to [[${names.at(index - 1)}]].`;
    const otherNames = [{ name: `The stranger ${index + 1}` }];
    action.give({
      type: 'SavePage',
      id: index + 1,
      page: { kind: 'person', name, otherNames, about, secrets },
    });
  });
  // Their first year begins after the days that are played, so that no press is spent on one.
  for (let index = 0; index < YEARLY; index++) {
    const pin = { at: 'date', day: action.state.today + 400 + index, yearly: true } as const;
    const aloud = `The bells ring for [[${names[index]}]].`;
    action.give({ type: 'SavePrepared', prepared: { title: `Feast ${index + 1}`, aloud, pin } });
  }
}
