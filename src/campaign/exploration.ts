import type { Of } from '../base/message';
import { refuse } from '../base/refusal';
import { partyHexOn, placesIn } from '../engine/explore/contents';
import { requireGrid, requireOnGrid } from '../engine/explore/grids';
import { exploringNow, findBearings, lookAround } from '../engine/explore/moving';
import type { JourneyState } from '../engine/state/state';
import { believedHex, trueHex } from '../model/hex/exploration';
import { isPassable, legOfHex, type HexGrid } from '../model/hex/grid';
import { compassOf, hexNumber, sameHex, type Hex } from '../model/hex/hex';
import type { ExploreCommand } from '../model/hex/messages';
import { headingFor } from '../model/hex/ways';
import type { AnyPlay } from './answer';
import { breakOff, requireJourney, setOut } from './journey';
import { ruleSet } from './registry';

export function handleExploration(play: AnyPlay, command: ExploreCommand): void {
  if (command.type === 'StartExploration') return start(play, command);
  if (!play.state.journey?.exploring) refuse('No exploration is under way.');
  switch (command.type) {
    case 'SetCourse':
      return setCourse(play, command);
    case 'MoveParty':
      return moveParty(play, command);
    case 'EndExploration':
      return end(requireJourney(play), command.reason);
  }
}

function requirePassable(grid: HexGrid, hex: Hex, field: string): void {
  requireOnGrid(grid, hex, field);
  if (!isPassable(grid, hex)) refuse(`Hex ${hexNumber(hex)} is impassable.`, field);
}

function start(play: AnyPlay, command: Of<ExploreCommand, 'StartExploration'>): void {
  const { state } = play;
  const { explores, title } = ruleSet(command.rules);
  if (!explores) refuse(`“${title}” needs a route. Explore under other rules.`, 'rules');
  const grid = requireGrid(state, command.grid);
  const hex =
    command.hex ?? partyHexOn(state, grid) ?? refuse('Choose the hex that the party is in.', 'hex');
  requirePassable(grid, hex, 'hex');
  // A party that was lost when it left off still is.
  const last = grid.treks.at(-1);
  const believed =
    last?.journey === state.journeys && sameHex(trueHex(last), hex) ? believedHex(last) : hex;
  const exploring = { grid: grid.id, hex, believed, heading: 0 };
  setOut(play, { ...command, legs: [legOfHex(grid, hex)], exploring });
  for (const { id } of placesIn(state, grid, hex))
    if (id === state.journey?.origin) play.emit({ type: 'PlaceFound', page: id });
}

function setCourse(play: AnyPlay, { heading: given, goal }: Of<ExploreCommand, 'SetCourse'>): void {
  const now = exploringNow(play.state);
  if (goal) requirePassable(now.on, goal, 'goal');
  if (sameHex(goal, believedHex(now)))
    refuse('The party believes that it is there already.', 'goal');
  const heading = goal
    ? headingFor(now.on, believedHex(now), goal)
    : (given ?? refuse('Choose a heading.'));
  play.emit({ type: 'CourseSet', heading, way: compassOf(now.on, heading), goal });
}

function moveParty(play: AnyPlay, command: Of<ExploreCommand, 'MoveParty'>): void {
  const now = exploringNow(play.state);
  const { hex = trueHex(now), into, told } = command;
  const moved = !sameHex(hex, trueHex(now));
  if (moved) requirePassable(now.on, hex, 'hex');
  if (into !== undefined && (into < 0 || into >= now.on.miles))
    refuse(`Enter from 0 miles to less than ${now.on.miles}.`, 'into');
  if (moved && now.pause) play.emit({ type: 'PauseEnded', halt: false });
  if (moved || into !== undefined) play.emit({ type: 'PartyMoved', hex, into: into ?? 0 });
  if (told) findBearings(play);
  if (moved) lookAround(play);
}

function end(play: AnyPlay<JourneyState>, reason?: string): void {
  const now = exploringNow(play.state);
  const here = placesIn(play.state, now.on, trueHex(now));
  const place = here.find(({ id }) => now.finds.some(({ page }) => page === id));
  if (place) play.emit({ type: 'PartySettled', page: place.id });
  breakOff(play, 'explored', reason);
}
