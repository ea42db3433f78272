import { findNamed } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Follower } from '../../model/party/stores';
import type { Play } from '../state/play';
import type { State } from '../state/state';

/** Whether there is anything to bolt. */
export function hasAnimals({ animals, followers }: State): boolean {
  return animals || (followers?.some(({ animal }) => animal) ?? false);
}

export function setFollowers(play: Play, followers: Follower[]): void {
  followers.forEach(({ name }, index) => {
    const twin = findNamed(followers.slice(0, index), name);
    if (twin) refuse(`There is already a follower called ${twin.name}.`, `followers.${index}.name`);
  });
  const before = play.state.followers ?? [];
  const missing = (some: Follower[], from: Follower[]): string[] =>
    some.flatMap(({ name }) => (findNamed(from, name) ? [] : name));
  const [joined, left] = [missing(followers, before), missing(before, followers)];
  play.emit({ type: 'FollowersSet', followers, joined, left });
}
