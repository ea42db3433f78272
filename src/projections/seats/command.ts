import { refuse } from '../../base/refusal';
import { openBoard, type OpenBoard } from '../../campaign/seats';
import type { CommandInput } from '../../campaign/vocabulary';
import { claimsOn, TOO_LATE } from '../../engine/seats/claims';
import { requireFace } from '../../model/dice/resolve';
import { SEAT_LIMITS } from '../../model/seats/bounds';
import { playersRolls } from '../players/awaited';
import { askFor, linesToday, rollsKnown, type Sitting } from './own';
import type { Proposal } from './proposal';

type OfKind<Kind> = Extract<Proposal, { kind: Kind }>;

const HAD = 'The DM has that already.';

/** The command that a seat's proposal stands for. Its character and key come from here, never from the phone. */
export function commandFor(
  sitting: Sitting,
  proposal: Exclude<Proposal, { kind: 'read' }>,
): CommandInput {
  switch (proposal.kind) {
    case 'claim':
      return claim(sitting, proposal);
    case 'hold':
      return hold(sitting, proposal);
    case 'roll': {
      const { key } =
        playersRolls(sitting.state).find(
          ({ who, key }) => who === sitting.who && askFor(sitting, 'roll', key) === proposal.ask,
        ) ?? refuse(TOO_LATE);
      return { type: 'Roll', key, faces: proposal.faces, by: sitting.who };
    }
    case 'diary':
      return diary(sitting, proposal);
    case 'challenge':
      return challenge(sitting, proposal);
  }
}

function boardAsked(sitting: Sitting, ask: string): OpenBoard {
  const open = openBoard(sitting.state);
  const asked =
    open?.choice.cast.includes(sitting.who) && askFor(sitting, 'claim', open.choice.key) === ask;
  return open && asked ? open : refuse(TOO_LATE);
}

function claim(sitting: Sitting, { ask, role, shifts }: OfKind<'claim'>): CommandInput {
  const { state, choice } = boardAsked(sitting, ask);
  const old = claimsOn(state, choice).find(({ by }) => by === sitting.who);
  const same =
    (role ?? old?.role) === old?.role &&
    (shifts?.toSorted() ?? old?.shifts)?.join() === old?.shifts?.join();
  if (old && same) refuse(HAD);
  return { type: 'ClaimRole', key: choice.key, by: sitting.who, role, shifts };
}

function hold(sitting: Sitting, { ask, role, held }: OfKind<'hold'>): CommandInput {
  const { state } = boardAsked(sitting, ask);
  const { who } = sitting;
  if (!state.journey.rulebook?.roles?.some(({ id }) => id === role))
    refuse('There is no such role.');
  const holders = state.held?.[role] ?? [];
  if (holders.includes(who) === held) refuse(HAD);
  const now = held ? [...holders, who] : holders.filter((id) => id !== who);
  return { type: 'HoldRoles', held: { [role]: now }, by: who };
}

function diary(sitting: Sitting, { ask, text }: OfKind<'diary'>): CommandInput {
  if (ask !== askFor(sitting, 'diary', sitting.state.today)) refuse(TOO_LATE);
  const lines = linesToday(sitting);
  if (lines.includes(text)) refuse(HAD);
  if (lines.length >= SEAT_LIMITS.linesADay)
    refuse(`A day has room for ${SEAT_LIMITS.linesADay} lines of yours.`);
  return { type: 'WriteNote', text, secret: false, by: sitting.who };
}

function challenge(sitting: Sitting, proposal: OfKind<'challenge'>): CommandInput {
  const { ask, text, advantage, bonus, faces } = proposal;
  const { roll } =
    rollsKnown(sitting).find(({ roll }) => askFor(sitting, 'made', roll.key) === ask) ??
    refuse(TOO_LATE);
  const open = sitting.state.challenges?.filter(({ by }) => by === sitting.who) ?? [];
  if (open.some(({ key }) => key === roll.key)) refuse(HAD);
  if (open.length >= SEAT_LIMITS.challenges)
    refuse(`The DM has ${SEAT_LIMITS.challenges} challenges of yours to settle first.`);
  if (!text && !advantage && !bonus && !faces?.length) refuse('Say what should have been.');
  for (const face of faces ?? []) requireFace(face, roll.sides, 'faces');
  return { type: 'ChallengeRoll', key: roll.key, by: sitting.who, text, advantage, bonus, faces };
}
