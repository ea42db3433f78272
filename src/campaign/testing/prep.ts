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
