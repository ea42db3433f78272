/** The shell prints this line to tell the command that started it that its window works. */
export const WINDOW_LOADED = 'Waylog is open.';
