export function prepare(title, pin, more = {}) {
  return { type: 'SavePrepared', prepared: { title, pin, ...more } };
}

export function place(name, offers = []) {
  return { type: 'SavePage', page: { kind: 'place', name, offers } };
}

/** Answers the open cue. */
export function answerCue(action, changes = {}) {
  const { key, suggested } = action.question;
  return action.give({ type: 'Choose', key, answer: { ...suggested, ...changes } });
}

/** A piece of prep, or a call for one. It may be refused. */
export function randomPrep({ roll, chance, pick }, { today, pages, lastPrepared, journey }) {
  const page = pages.findLast(({ kind }) => kind === 'place')?.id;
  if (!page) return place(`Inn ${roll(999)}`, ['rest', 'water', 'market']);
  const pin = pick([
    { at: 'date', day: today + roll(6), yearly: chance(30) },
    { at: 'day', day: (journey?.day ?? 0) + roll(3) },
    { at: 'mile', mile: roll(60) },
    { at: 'leg', leg: 'The fen' },
    { at: 'place', page, everyVisit: chance(50) },
  ]);
  const event = prepare(`XEVENT ${lastPrepared + 1}`, pin, { aloud: 'A bell.', secrets: 'XPLAN' });
  const legs = journey?.legs.with(-1, { ...journey.legs.at(-1), stops: [{ page }] }) ?? [];
  return pick([
    ...[event, event],
    { type: 'ChangeLegs', legs },
    { type: 'CallEncounter', text: 'A bear', secrets: 'XTYPED' },
    chance(50) ? { type: 'VisitPlace', page } : { type: 'CallPrepared', id: lastPrepared },
  ]);
}
