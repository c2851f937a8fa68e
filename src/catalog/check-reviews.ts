import { digestOf } from '../model/digest.ts';
import { nearest } from '../model/nearest.ts';
import type { ServerRecord, StoredReview } from '../model/record.ts';
import { toolSlug } from '../model/slug.ts';
import { countOf } from '../model/text.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { ToolList } from '../model/tool-list.ts';
import type { Verdict } from '../model/verdict.ts';
import { driftSince } from './drift.ts';
import type { Problem } from './problems.ts';
import { reviewedVerdict, stateOf } from './standing.ts';

type Remark = Pick<Problem, 'kind' | 'severity' | 'message' | 'digest' | 'diff'>;

const EXPIRY_NOTICE_DAYS = 14;
const DAY_MS = 86_400_000;

/** What is amiss with a server's reviews. `computedFor` classifies, so it is called only where a verdict matters. */
export function reviewProblems(
  { id, list, reviews }: ServerRecord,
  computedFor: (tool: ToolDefinition) => Verdict,
  today: string,
): Problem[] {
  if (reviews.length === 0) return [];
  const tools = new Map(list?.tools.map((tool) => [toolSlug(tool.name), tool]));
  return reviews.flatMap((review) => {
    const tool = tools.get(review.slug);
    const remarks = tool && list ? remarksOn(review, tool, list, computedFor, today) : [gone(review, list)];
    const { file, reviewer, date, decision } = review;
    const about = { server: id, tool: tool?.name ?? review.tool ?? review.slug };
    return remarks.map((remark) => ({ ...remark, ...about, review: { file, reviewer, date, decision } }));
  });
}

function remarksOn(
  review: StoredReview,
  tool: ToolDefinition,
  list: ToolList,
  computedFor: (tool: ToolDefinition) => Verdict,
  today: string,
): Remark[] {
  const state = stateOf(review, tool, today);
  if (state === 'current') return [...dateRemarks(review, today), ...idleOverrides(review, () => computedFor(tool))];
  const lapse = { kind: state, severity: 'error', digest: digestOf(tool) } as const;
  if (state === 'expired') return [{ ...lapse, message: `Its review has lapsed: it expired after ${review.expires}.` }];
  const diff = driftSince(review, tool, list);
  const unseen = diff ? '' : ' The reviewed definition is not in the history, so read the present one in full.';
  return [{ ...lapse, diff, message: `Its review has lapsed: the definition changed.${unseen}` }];
}

function gone({ slug }: StoredReview, list: ToolList | undefined): Remark {
  const removal = list?.history.findLast(({ removed }) => removed.some(({ name }) => toolSlug(name) === slug));
  if (removal)
    return warning(
      'gone',
      `The tool is gone: it was removed on ${removal.date}. Delete its review, unless it may return.`,
    );
  const meant = nearest(slug, list?.tools.map(({ name }) => toolSlug(name)) ?? []);
  const remedy = meant
    ? `Delete the review, or rename it to ${meant}.md.`
    : 'Delete the review, or record the server again.';
  return warning('gone', `The tool is gone, or was never recorded, so its review applies to nothing. ${remedy}`);
}

function dateRemarks({ date, expires }: StoredReview, today: string): Remark[] {
  const daysUntil = (day: string): number => (Date.parse(day) - Date.parse(today)) / DAY_MS;
  const remarks: Remark[] = [];
  // East of Greenwich it may be tomorrow already.
  if (daysUntil(date) > 1)
    remarks.push(warning('postdated', `Its review is dated ${date}, which is yet to come. Correct the date.`));
  if (expires !== undefined && daysUntil(expires) < EXPIRY_NOTICE_DAYS)
    remarks.push(
      warning(
        'expiring',
        `Its review holds until ${expires}, and lapses in ${countOf(daysUntil(expires) + 1, 'day')}.`,
      ),
    );
  return remarks;
}

/** Rules improve, and an override that they have caught up with would only hide their next correction. */
function idleOverrides({ category, risk, dismiss = [] }: StoredReview, classify: () => Verdict): Remark[] {
  if (!category && !risk && dismiss.length === 0) return [];
  const computed = classify();
  const idle = dismiss
    .filter((id) => !computed.findings.some((finding) => finding.id === id))
    .map((id) => `the dismissal of ${id}`);
  // Agreeing with a mere guess does change something: the confidence.
  const isSettled = computed.confidence !== 'low';
  if (isSettled && category === computed.category) idle.push(`"category: ${category}"`);
  if ((isSettled || category) && risk === reviewedVerdict(computed, { category, dismiss }).risk)
    idle.push(`"risk: ${risk}"`);
  return idle.map((what) =>
    warning('idle-override', `In its review, ${what} changes nothing: the rules agree. Remove it.`),
  );
}

function warning(kind: Problem['kind'], message: string): Remark {
  return { kind, severity: 'warning', message };
}
