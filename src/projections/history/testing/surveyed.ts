import { treeOf } from '../branches';
import { blankSurvey, surveyMore } from '../survey';

/** A whole log, read as the history screen reads it. */
export async function surveyed(log, survey = blankSurvey(log)) {
  while (survey.from > 0 || survey.to <= log.head.n) await surveyMore(survey, log);
  return { survey, tree: treeOf(survey, log.head.tip) };
}
