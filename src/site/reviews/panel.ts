import type { AssessedTool } from '../../catalog/assessed.ts';
import type { AppliedReview } from '../../catalog/standing.ts';
import type { PolicySubject } from '../../model/verdict.ts';
import { CATEGORY_TERMS, type Category, type Decision } from '../../model/vocabulary.ts';
import { diffMarkup } from '../changes/diff.ts';
import { day } from '../changes/timeline-markup.ts';
import { riskBadge } from '../components/marks.ts';
import { markup, type Markup } from '../components/markup.ts';

const DECISION_WORDS: Record<Decision, string> = { allow: 'Allowed', ask: 'Needs approval', deny: 'Denied' };

/** The review beside the computed verdict, or why the tool waits for one. Nothing for any other tool. */
export function reviewPanel(serverId: string, tool: AssessedTool): Markup {
  const { review, subject, drift } = tool;
  if (!review && !subject.hold) return markup``;
  return markup`<h2 id="review">Review</h2><div class="review">${[
    review ? reviewNotice(review, subject) : addedNotice(),
    drift && diffMarkup(drift),
    review && comparison(tool, review),
    review && reasons(review),
    subject.hold &&
      markup`<p class="muted small">To review it: <code>toolatlas review ${serverId} ${tool.slug} --decision DECISION --reason TEXT</code></p>`,
  ]}</div>`;
}

function addedNotice(): Markup {
  return markup`<p class="notice warning"><strong>Not reviewed.</strong> This tool was added after the server was reviewed. It is not allowed without asking until it has a review of its own.</p>`;
}

function reviewNotice({ state, decision, reviewer, date, expires }: AppliedReview, { hold }: PolicySubject): Markup {
  const signed = markup`${reviewer} reviewed it on ${day(date)}`;
  if (state === 'current') {
    const until = expires ? markup`through ${day(expires)}, unless` : 'until';
    return markup`<p class="notice${decision === 'allow' && ' success'}"><strong>${decision ? DECISION_WORDS[decision] : 'Reviewed'}.</strong> ${signed}. The review holds ${until} the definition changes.</p>`;
  }
  const cause =
    state === 'changed' ? 'the definition has changed since' : markup`the review expired after ${day(expires ?? date)}`;
  const effect = hold?.atLeast === 'deny' ? 'stays denied' : 'is not allowed without asking';
  return markup`<p class="notice warning"><strong>The review has lapsed.</strong> ${signed}, but ${cause}. Until it is reviewed again, the stricter verdict applies and the tool ${effect}.</p>`;
}

function comparison({ computed, verdict }: AssessedTool, { state, category, risk, decision }: AppliedReview): Markup {
  const isCurrent = state === 'current';
  const notSet = markup`<span class="muted">Not set</span>`;
  const label = (value: Category): Markup => markup`${CATEGORY_TERMS[value].label}`;
  const row = (name: string, cells: Markup[]): Markup =>
    markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  const head = ['Verdict', 'Computed', isCurrent ? 'Review' : 'Lapsed review', 'Applies'];
  return markup`<table><thead><tr>${head.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead><tbody>${[
    row('Category', [label(computed.category), category ? label(category) : notSet, label(verdict.category)]),
    row('Risk', [riskBadge(computed.risk), risk ? riskBadge(risk) : notSet, riskBadge(verdict.risk)]),
  ]}</tbody></table>${!isCurrent && decision && markup`<p><strong>Lapsed decision:</strong> ${DECISION_WORDS[decision]}</p>`}`;
}

function reasons({ state, reason, dismiss = [], notes }: AppliedReview): Markup {
  const dismissed = dismiss.map((id, index) => markup`${index > 0 && ', '}<code>${id}</code>`);
  return markup`${[
    markup`<p class="review-text"><strong>Reason:</strong> ${reason}</p>`,
    dismissed.length > 0 &&
      markup`<p><strong>${state === 'current' ? 'Dismissed' : 'No longer dismissed'}:</strong> ${dismissed}</p>`,
    notes && markup`<p class="review-text"><strong>Notes:</strong> ${notes}</p>`,
  ]}`;
}
