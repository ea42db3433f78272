import type { Country } from '../route/country';
import type { Table } from './table';

/** Tables to begin with, for one kind of country. */
export interface Starter {
  terrain: string;
  day: Table;
  night: Table;
}

/** On a d12 the first four rows, the everyday ones, come up twice as often as the last four. */
function d12(name: string, texts: readonly string[]): Table {
  const rows = texts.map((text, index) =>
    index < 4
      ? { from: 2 * index + 1, to: 2 * index + 2, text }
      : { from: index + 5, to: index + 5, text },
  );
  return { name, formula: '1d12', rows };
}

function starter(terrain: string, day: readonly string[], night: readonly string[]): Starter {
  return { terrain, day: d12(`${terrain} by day`, day), night: d12(`${terrain} by night`, night) };
}

export const STARTERS: readonly Starter[] = [
  starter(
    'Road',
    [
      'A pedlar with a lame mule, who will trade news for help with the load',
      '2d6 pilgrims, footsore and arguing over which fork is the holy one',
      'A toll bar that was not here last month, kept by 1d4+2 guards in borrowed livery',
      'An overturned cart; 2d4 bandits wait in the ditch for someone kind to stop',
      'A drover and 5d10 cattle fill the road from hedge to hedge',
      'A courier on a spent horse demands a fresh one in the name of the crown',
      'A knight holds the bridge against all comers, and badly wants to be released from the vow',
      'An ogre sits on a milestone, counting 2d10 stolen hats',
    ],
    [
      '1d3+1 late travellers ask to share the fire; one gives a false name',
      'Stray dogs, 2d4 of them, circle in after the rations',
      'A thief works along the picket line, loosening each knot',
      '1d6+1 riders with shuttered lanterns are searching every camp for a runaway',
      'The runaway apprentice of a mage, hugging a book that whispers',
      'Smugglers with 1d3+1 muffled wagons would prefer to have no witnesses',
      'A coach goes by without a sound, stops, and opens its door',
      'A ghost from the crossroads gibbet asks for its bones to be carried home',
    ],
  ),
  starter(
    'Forest',
    [
      'A sow and 1d4+1 half-grown boars are rooting across the path',
      'Charcoal burners, 1d4+1 of them, who warn of a glade best walked around',
      '2d4 goblins in the branches, with a net and no agreed plan',
      'A poacher hangs by one ankle from a better poacher’s snare',
      'Webs close the trail; 1d2+1 giant spiders feel for the first touch',
      'A dryad wants an iron spike drawn from her oak, and cannot go near it herself',
      'An owlbear, moulting and short-tempered, stands over a fresh kill',
      'A treant is slowly moving the path somewhere else',
    ],
    [
      '2d4 wolves keep pace with the edge of the firelight',
      'A black bear has its head in the food sack',
      '2d4 stirges drop from the canopy towards the warmest sleeper',
      '1d4+1 sprites put the party on trial for the firewood',
      'Pipes and laughter: a satyr’s feast, where an hour may cost the night',
      '1d2+1 bugbears creep in on the side away from the watch',
      'A white stag stands in the camp with an old arrow in its flank, and waits',
      'A woodcutter begs to be tied to a tree before the moon clears the cloud',
    ],
  ),
  starter(
    'Mountain',
    [
      'A rockfall has taken the path; the way round is a ledge two boots wide',
      'A goatherd is missing 2d6 goats, and has found one very large footprint',
      '1d4+1 dwarven surveyors, who insist that the party’s map is wrong',
      '2d4 kobolds have a boulder, a lever and a price',
      'A rope bridge, with 1d2+1 harpies nesting under the far end',
      'A hermit trades shelter for an honest answer to one question',
      'A griffon stoops at the hindmost animal',
      'A stone giant is carving the cliff, and asks what the party thinks of it',
    ],
    [
      'The wind rises and carries off whatever was not weighted down',
      '1d4+1 wolves come down from the snowline, thin and bold',
      'A frostbitten porter stumbles in, the last of a party of 1d6+2',
      '2d4 orcs on a night march want the same shelter',
      'The cave has an owner: a brown bear, home late',
      'A beacon flares on the next peak, then another beyond it',
      'Knocking from inside the rock, in threes, coming nearer',
      'A troll follows the smell of supper up the scree',
    ],
  ),
  starter(
    'Marsh',
    [
      'The causeway sinks under black water for 3d20+40 paces',
      'An eel catcher on stilts offers a short cut, for a fee paid first',
      '1d4+1 giant frogs, each about the size of the smallest traveller',
      '1d6+1 lizardfolk watch from the reeds to see whether their boundary poles are respected',
      'The log across the channel is one of 1d3+1 crocodiles',
      'A barge lies stranded far from any river, its table still laid',
      'An old woman cutting peat knows everyone’s name; she is a green hag',
      'A hummock heaves itself up and follows: a shambling mound',
    ],
    [
      'Biting insects rise in 1d2+1 swarms as soon as the fire burns low',
      'The water has come up silently, and the packs are afloat',
      'A constrictor snake slides in among the bedrolls for the warmth',
      '2d4 zombies, tanned by the peat, walk in line towards a drowned shrine',
      'A bell tolls under the water, 2d6 times',
      '1d2+1 ghouls pole up in a punt and ask who is sick',
      'A lost child’s voice calls from three directions in turn',
      'A will-o’-wisp does a fair likeness of an inn’s lantern',
    ],
  ),
  starter(
    'Desert',
    [
      'A salt caravan of 3d6 camels, with water to sell at a shocking price',
      'The well is dry, and somebody has left a rope hanging in it',
      '2d4 vultures wheel over a traveller who is not quite dead',
      '2d4 mounted raiders offer protection from themselves',
      'A wall of dust on the skyline, 3d10 minutes away',
      'The wind has uncovered a statue’s head, with a door in its ear',
      'A giant scorpion bursts from under the crust',
      'A young brass dragon has had nobody to talk to for 2d6 weeks',
    ],
    [
      '2d4 jackals make off with a waterskin',
      'A venomous snake settles in somebody’s boot',
      '1d6+2 nomads, travelling by the stars, expect tea and will repay it',
      '1d4+1 gnolls laugh in the dark, a little closer each time',
      'The dunes begin to boom, and the animals tear at their tethers',
      '2d4 skeletons in ancient harness halt and ask for the password',
      'The lamps of a city shine where there was only sand at dusk',
      'A mummy is looking for something that a traveller bought in the last market',
    ],
  ),
];

const NEAREST: Partial<Record<Country, string>> = {
  forest: 'Forest',
  mountain: 'Mountain',
  hill: 'Mountain',
  arctic: 'Mountain',
  swamp: 'Marsh',
  desert: 'Desert',
  grassland: 'Road',
  coast: 'Road',
  urban: 'Road',
};

/** The tables nearest to a country. None suits the underdark or open water. */
export function starterFor(country: Country): Starter | undefined {
  return STARTERS.find(({ terrain }) => terrain === NEAREST[country]);
}
