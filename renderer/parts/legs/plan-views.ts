import type { Component } from 'svelte';
import type { Outlook } from '../../../src/engine/rule-set/rule-set';
import type { Leg } from '../../../src/model/route/leg';
import type { Governed } from '../../../src/model/rulebook/rulebook';
import type { Section } from '../../../src/model/rulebook/sections';
import type { DraftLeg } from './draft-leg';

export interface CellProps {
  leg: DraftLeg;
  /** "Leg 2", to begin a control's label, and `legs.1`, to begin its name. */
  label: string;
  path: string;
}

export interface LegInput {
  heading: string;
  cell: Component<CellProps, object, 'leg'>;
  /** It stands in for the country among a leg's other fields. */
  setsCountry?: true;
  /** What the column means, and the names to pick from with an example of each. */
  rule: string;
  section: Section;
  examples?: readonly { label: string; example?: string }[];
}

interface LegFigure {
  heading: string;
  /** One for each leg. They are summed underneath. */
  of(legs: readonly Leg[], outlook: Outlook, under: Governed): number[];
}

/** What a rule set adds to the Plan screen. */
export interface PlanViews {
  /** The columns between a leg's miles and its land. */
  inputs: LegInput[];
  figures: LegFigure[];
}
