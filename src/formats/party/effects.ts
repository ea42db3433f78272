// Foundry applies effects as it runs, so an export holds the numbers without them.
import type { Actor } from './actor-file';

type Effect = NonNullable<Actor['effects'][number]>;
type Change = NonNullable<Effect['changes'][number]>;

const MODES = ['override', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

const FORMULAS =
  /^system\.(abilities\.\w{3}\.bonuses\.(check|save)|skills\.\w{3}\.bonuses\.check|bonuses\.abilities\.(check|save|skill)|attributes\.hp\.bonuses\.(level|overall))$/;
const NUMBERS =
  /^(system\.(abilities\.\w{3}\.(value|proficient)|skills\.\w{3}\.value|tools\.cook\.value)|flags\.dnd5e\.(jackOfAllTrades|diamondSoul))$/;
const MATTERS =
  /^(system\.(abilities|skills|bonuses\.abilities|attributes\.(hp|exhaustion|prof))\b|flags\.dnd5e\.(remarkableAthlete|reliableTalent|halflingLucky))/;
const BESIDE_THE_POINT =
  /\.(passive|tempmax|temp)$|^system\.abilities\.(\w{3}\.max$|(?!con)\w{3}\.save\.)/;

function nameOf({ name, label }: Effect): string {
  return name || label || 'unnamed';
}

/** An item's effects hold only while it is worn, and attuned if it has to be. */
function isInUse({ system }: Actor['items'][number]): boolean {
  const needsAttuning =
    system?.attunement === '1' || (system?.attunement === 'required' && !system.attuned);
  return system?.equipped !== 0 && !needsAttuning;
}

function activeEffects({ effects, items }: Actor): Effect[] {
  const own = effects.filter((effect) => effect !== undefined);
  // Older versions copy an item's effect on to the actor, where it is switched on and off.
  const transferred = items
    .filter(isInUse)
    .flatMap((item) => item.effects.filter((effect) => effect !== undefined))
    .filter((effect) => effect.transfer && !own.some((each) => nameOf(each) === nameOf(effect)));
  return [...own, ...transferred].filter(
    ({ disabled, type }) => !disabled && type !== 'enchantment',
  );
}

/** The value after the change, or nothing if the change is not understood. */
function changed(key: string, before: unknown, { mode, type, value }: Change): unknown {
  const how = type === 'custom' ? 'override' : type || MODES[mode ?? 2];
  if (FORMULAS.test(key) && (typeof value === 'string' || typeof value === 'number')) {
    if (how === 'add') return `${String(before ?? '')} + ${value}`;
    return how === 'override' ? String(value) : undefined;
  }
  if (/^system\.skills\.\w{3}\.ability$/.test(key)) return how === 'override' ? value : undefined;
  const [was, by] = [
    Number(before ?? 0),
    value === 'true' ? 1 : value === 'false' ? 0 : Number(value),
  ];
  if (!NUMBERS.test(key) || !Number.isFinite(by)) return undefined;
  return {
    add: was + by,
    subtract: was - by,
    multiply: was * by,
    override: by,
    upgrade: Math.max(was, by),
    downgrade: Math.min(was, by),
  }[how ?? ''];
}

/** The actor as Foundry would show it, and the names of the effects that matter and could not be counted. */
export function withEffects(given: Actor): { actor: Actor; uncounted: string[] } {
  const actor = structuredClone(given);
  const uncounted = new Set<string>();
  for (const effect of activeEffects(given)) {
    const passes = Object.values(effect.duration ?? {}).some(Boolean);
    for (const change of [...effect.changes, ...(effect.system?.changes ?? [])]) {
      // A flat addition to the maximum comes to the same as an overall bonus.
      const key = (change?.key ?? '')
        .replace(/^data\./, 'system.')
        .replace(
          /hp\.max$/,
          change?.mode === 2 || change?.type === 'add' ? 'hp.bonuses.overall' : '$&',
        );
      if (!change || !(MATTERS.test(key) || NUMBERS.test(key)) || BESIDE_THE_POINT.test(key))
        continue;
      const path = key.split('.');
      const last = path.pop() as string;
      const before = path.reduce<unknown>((holder, step) => Object(holder)[step], actor);
      const after = passes ? undefined : changed(key, Object(before)[last], change);
      if (after === undefined) uncounted.add(nameOf(effect));
      else path.reduce((holder, step) => (holder[step] ??= {}), Object(actor))[last] = after;
    }
  }
  return { actor, uncounted: [...uncounted] };
}
