// `node scripts/floors.js` holds the source to these rules. docs/architecture.md explains the floors.

/** A folder imports only from the floors before its own. */
const FLOORS = {
  src: [
    ['base'],
    ['model'],
    ['engine'],
    ['rules'],
    ['campaign'],
    ['log', 'forecast'],
    ['contest', 'verify'],
    ['scenario', 'projections', 'formats'],
  ],
  renderer: [
    ['ui'],
    ['campaign', 'navigation'],
    ['storage'],
    ['parts'],
    ['rules'],
    ['flows'],
    ['screens'],
    ['shell', 'players', 'seat'],
  ],
};

/** The folders inside each of these know nothing of each other. */
const APART = ['src/rules', 'renderer/rules', 'renderer/screens'];

/** @type {(root: string, folders: string[]) => string[]} */
const inside = (root, folders) => folders.map((folder) => `^${root}/${folder}/`);

const floorRules = Object.entries(FLOORS).flatMap(([root, floors]) => [
  ...floors.flatMap((floor, level) =>
    floor.map((folder) => ({
      name: 'floors',
      from: { path: inside(root, [folder]) },
      to: { path: `^${root}/`, pathNot: inside(root, [...floors.slice(0, level).flat(), folder]) },
    })),
  ),
  {
    name: 'not-on-a-floor',
    from: { path: `^${root}/`, pathNot: inside(root, floors.flat()) },
    to: {},
  },
]);

export default {
  forbidden: [
    { name: 'file-circle', from: {}, to: { circular: true } },
    { name: 'folder-circle', scope: 'folder', from: {}, to: { circular: true } },
    // The cruiser sees no circle between a folder and its parent, so the way between them is fixed:
    // a parent imports from its folders, but for src/campaign, whose folders read what it defines.
    {
      name: 'imports-parent',
      from: { path: '^(.+)/[^/]+/[^/]+$', pathNot: '^src/campaign/' },
      to: { path: '^$1/[^/]+$' },
    },
    {
      name: 'imports-reader',
      from: { path: '^src/campaign/[^/]+$' },
      to: { path: '^src/campaign/.+/' },
    },
    ...floorRules,
    ...APART.map((parent) => ({
      name: 'apart',
      from: { path: `^${parent}/([^/]+)/` },
      to: { path: `^${parent}/`, pathNot: `^${parent}/$1/` },
    })),
    {
      name: 'ui-knows-no-game',
      from: { path: '^renderer/ui/' },
      to: { path: '^src/', pathNot: ['^src/base/', '^src/formats/source/'] },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: { exclude: '\\.test\\.ts$|/testing/', tsPreCompilationDeps: true },
};
