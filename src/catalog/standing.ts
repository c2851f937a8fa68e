import { digestOf } from '../model/digest.ts';
import type { ServerRecord, StoredReview } from '../model/record.ts';
import { toolSlug } from '../model/slug.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { PolicySubject, Verdict } from '../model/verdict.ts';

export interface AppliedReview extends Omit<StoredReview, 'file' | 'slug'> {
  state: 'current' | 'changed' | 'expired';
}

/** Where a tool stands once its review, if any, is taken into account. */
export interface Standing {
  verdict: Verdict;
  review?: AppliedReview;
  subject: PolicySubject;
}

export function standingOf(record: ServerRecord, tool: ToolDefinition, computed: Verdict, today: string): Standing {
  const subject = { name: tool.name, risk: computed.risk, confidence: computed.confidence };
  const stored = record.reviews.find(({ slug }) => slug === toolSlug(tool.name));
  if (!stored) return { verdict: computed, subject };
  const { file, slug, ...review } = stored;
  const state =
    review.digest !== digestOf(tool) ? 'changed' : (review.expires ?? today) < today ? 'expired' : 'current';
  const ruling =
    state === 'current' ? { decision: review.decision } : { hold: { atLeast: 'ask', why: 'lapsed' } as const };
  return { verdict: computed, review: { ...review, state }, subject: { ...subject, ...ruling } };
}
