import { refuse } from '../../base/refusal';
import { characterOf, requireAble, type Party } from '../../model/party/character';

interface Claim {
  role: string;
  field: string;
  who: readonly (string | null)[];
}

export function requireOneRoleEach(party: Party, claims: readonly Claim[]): void {
  const held = new Map<string, string>();
  for (const { role, field, who } of claims) {
    for (const id of new Set(who)) {
      if (id === null) continue;
      requireAble(party, id, `answer.${field}`);
      const other = held.get(id);
      if (other) {
        refuse(
          `${characterOf(party, id).name} cannot be both ${other} and ${role}.`,
          `answer.${field}`,
        );
      }
      held.set(id, role);
    }
  }
}
