import type { Action } from '../src/campaign/action';
import { campaignIn } from './campaigns/played';
import { press } from './rig/clocks';
import { inTurns, p95, type Row } from './rig/report';

const PAGES = 2000;
const YEARLY = 300;

/** A well-kept world: each page has another name, a paragraph, a secret and a mention. */
function fillWorld(action: Action): void {
  const names = Array.from({ length: PAGES }, (_, index) => `Somebody ${index + 1}`);
  const before = action.state.pages.length;
  action.give({ type: 'AddPages', pages: names.map((name) => ({ kind: 'person', name })) });
  names.forEach((name, index) => {
    const about = 'Keeps a shop by the ford, and hears what passes. '.repeat(6);
    const secrets = `Owes money to [[${names.at(index - 1)}]].`;
    const otherNames = [{ name: `The stranger ${index + 1}` }];
    action.give({
      type: 'SavePage',
      id: before + index + 1,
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

export const worldRows: Row[] = [
  {
    what: 'Play on with 2,000 pages and 300 yearly events, 95th percentile',
    most: 1.25,
    async take(stage) {
      const sites = [
        await stage.install(await stage.campaign('small')),
        await stage.install(await campaignIn(stage.folder, stage.entries.small, fillWorld)),
      ];
      const samples = await inTurns(sites, 60, ({ app }) => press(app.page, 'Play on'));
      const [against = NaN, measured = NaN] = samples.map(p95);
      return { measured, against, baseline: 'with few' };
    },
  },
];
