import type { AssessedServer } from '../../catalog/assessed.ts';
import { formatNumber } from '../../model/text.ts';
import type { Evidence, Finding } from '../../model/verdict.ts';
import { href } from '../data/href.ts';
import { excerptOf, fieldLabel, ruleAddress, supportLabel } from '../views/evidence.ts';
import { markup, type Markup } from './markup.ts';

const FOLD_ABOVE = 700;
const SHOWN_WHEN_FOLDED = 420;

/** A server's own words, whole. A long text shows its start, with the rest one click away. */
export function ownWords(written: string): Markup {
  const text = written.trim();
  if (text.length <= FOLD_ABOVE) return markup`<blockquote class="own-words"><p dir="auto">${text}</p></blockquote>`;
  const start = text.slice(0, SHOWN_WHEN_FOLDED).replace(/\s+\S{0,40}$|[\uD800-\uDBFF]$/, '');
  return markup`
    <blockquote class="own-words">
      <p class="opening" dir="auto">${start}…</p>
      <details><summary>Full text, ${formatNumber(text.length)} characters</summary><p dir="auto">${text}</p></details>
    </blockquote>`;
}

export function credit({ facts }: AssessedServer): string {
  return `the authors of the server “${facts.name}” (${facts.license ? `licence: ${facts.license}` : 'licence not recorded'})`;
}

/** The deciding words, marked among those around them, with where they stand and the rule that read them. */
export function quotedEvidence(evidence: Evidence, texts: string[]): Markup {
  const { before, quote, after } = excerptOf(evidence.quote, texts);
  const supports = supportLabel(evidence);
  return markup`
    <blockquote class="excerpt" dir="auto">${before}<mark>${quote}</mark>${after}</blockquote>
    <p class="source">
      <span>${fieldLabel(evidence.field)}${supports && markup` points to <b>${supports}</b>`}</span>
      <a href="${href(ruleAddress(evidence.rule))}">${evidence.rule}</a>
    </p>`;
}

const SEVERITY_LABELS = { low: 'Low severity', medium: 'Medium severity', high: 'High severity' };

export function findingItem({ severity, message, evidence }: Finding, texts: string[], subject?: Markup): Markup {
  return markup`
    <li>
      <p class="finding"><span class="risk risk-${severity}">${SEVERITY_LABELS[severity]}</span> ${subject} ${message}</p>
      ${quotedEvidence(evidence, texts)}
    </li>`;
}
