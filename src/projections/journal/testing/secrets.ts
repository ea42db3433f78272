export const SECRET = 'XYZZY';
const secretLegs = (legs) => legs.map((leg) => ({ ...leg, dc: 77, lore: SECRET }));

/** The same event with every secret in it changed. */
function withOtherSecrets(event) {
  switch (event.type) {
    case 'Rolled': {
      const { check, changes, total } = event.roll;
      const unseen =
        /guide|watch|sickness|ingredients|surprise|shift|lost|tie|^core.(astray|encounter|lookout)/.test(
          check,
        ) || changes.some(({ kind }) => kind === 'hidden');
      const roll = {
        ...event.roll,
        dc: { value: 77, source: SECRET },
        margin: -77,
        outcome: 'critical',
        total: unseen ? 77 : total,
        changes: [...changes, { kind: 'dc', dc: 77, reason: SECRET }],
      };
      return { ...event, roll };
    }
    case 'JourneyStarted':
    case 'LegsChanged':
      return { ...event, legs: secretLegs(event.legs) };
    case 'NoteWritten':
      return event.secret ? { ...event, text: SECRET } : event;
    case 'PageSaved':
      return { ...event, page: { ...event.page, secrets: { text: SECRET } } };
    case 'JourneyRecorded': {
      const legs = secretLegs(event.journey.legs);
      return { ...event, journey: { ...event.journey, legs, secrets: { text: SECRET } } };
    }
    case 'StretchWalked':
      return { ...event, way: 'astray', offCourse: event.offCourse * 77 };
    case 'Foraged':
      return { ...event, unsafe: !event.unsafe };
    case 'CampMade':
      return { ...event, camp: 'exposed' };
    case 'DaysLost':
      return { ...event, days: 77 };
    case 'DayEnded':
      return { ...event, left: 77 };
    case 'FortitudeDcChanged':
      return { ...event, to: 77 };
    case 'EncounterBegan':
      return {
        ...event,
        cause: SECRET,
        table: SECRET,
        typed: event.typed && { ...event.typed, secrets: { text: SECRET } },
      };
    case 'EncounterDrawn':
      return { ...event, table: SECRET, secret: SECRET };
    case 'PreparedSaved': {
      const texts = { title: SECRET, aloud: { text: SECRET }, secrets: { text: SECRET } };
      return { ...event, prepared: { ...event.prepared, ...texts } };
    }
    case 'PreparedRun': {
      const drawn = event.drawn && { ...event.drawn, table: SECRET, secret: SECRET };
      return { ...event, title: SECRET, secrets: { text: SECRET }, drawn };
    }
    default:
      return /Corrected|Overruled|Halted|Ended/.test(event.type)
        ? { ...event, reason: SECRET }
        : event;
  }
}

export const entriesWithOtherSecrets = (entries) =>
  entries.map((entry) => ({ ...entry, events: entry.events.map(withOtherSecrets) }));
