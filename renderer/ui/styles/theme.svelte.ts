const THEMES = ['system', 'light', 'dark'] as const;
const KEY = 'theme';

export type Theme = (typeof THEMES)[number];

let chosen = $state<Theme>('system');

function applyStored(): void {
  chosen = THEMES.find((name) => name === localStorage.getItem(KEY)) ?? 'system';
  document.documentElement.dataset.theme = chosen;
}

applyStored();
addEventListener('storage', applyStored);

export const theme = {
  get current(): Theme {
    return chosen;
  },
  get next(): Theme {
    return THEMES[THEMES.indexOf(chosen) + 1] ?? 'system';
  },
  choose(name: Theme): void {
    localStorage.setItem(KEY, name);
    applyStored();
  },
};
