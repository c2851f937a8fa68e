import { address } from '../../model/addresses.ts';
import { formatNumber } from '../../model/text.ts';
import type { Profile } from '../../model/vocabulary.ts';
import { ACTION_OUTCOMES, ACTIONS, PROFILE_TERMS, targetById } from '../../policy/index.ts';
import type { Policy, PolicyFile, PolicyNote } from '../../policy/index.ts';
import { markup, type Markup } from '../components/markup.ts';
import { href } from '../data/href.ts';

/** A policy with all that must be said beside it. The build and the browser both draw it with this. */
export function policyResult({ target, files, notes }: Policy, summary?: string): Markup {
  const { label, evidence } = targetById(target);
  const items = (level: PolicyNote['level']): Markup[] =>
    notes.filter((note) => note.level === level).map(({ message }) => markup`<li>${message}</li>`);
  const warnings = items('warning');
  return markup`${summary !== undefined && markup`<p class="policy-summary">${summary}</p>`}${
    warnings.length > 0 &&
    markup`<div class="notice warning"><strong>Before you use it</strong><ul>${warnings}</ul></div>`
  }${files.map(fileFigure)}<ul class="policy-notes">${items('info')}<li>${evidence.label}. <a href="${href(address.guide(target))}">${label} guide</a></li></ul>`;
}

function fileFigure({ name, place, text }: PolicyFile): Markup {
  return markup`<figure class="policy-file"><div><code>${name}</code><button type="button" class="button small primary" data-copy>Copy</button><button type="button" class="button small" data-download="${name}">Download</button></div><pre tabindex="0"><code>${text}</code></pre><figcaption>${place}</figcaption></figure>`;
}

/** What the profile means, and what this policy really does with the tools. */
export function profileSummary({ rulings }: Policy, profile: Profile): string {
  const counts = ACTIONS.flatMap((action) => {
    const { length } = rulings.filter((ruling) => ruling.action === action);
    return length > 0 ? [`${formatNumber(length)} ${ACTION_OUTCOMES[action]}`] : [];
  });
  return `${PROFILE_TERMS[profile].meaning} ${counts.length > 0 ? `Here: ${counts.join(', ')}.` : 'There is no tool to list.'}`;
}

export function policyProblem(message: string): Markup {
  return markup`<p class="notice danger"><strong>No policy yet.</strong> ${message}</p>`;
}

export function pickerBody(controls: Markup, result?: Markup): Markup {
  return markup`${controls}<div class="policy-result">${result}</div><p class="visually-hidden" role="status"></p>`;
}
