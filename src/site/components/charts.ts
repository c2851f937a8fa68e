import { address } from '../../model/addresses.ts';
import { formatNumber } from '../../model/text.ts';
import { CAPABILITIES, CAPABILITY_TERMS, CATEGORIES, CATEGORY_TERMS, type Risk } from '../../model/vocabulary.ts';
import { href } from '../data/href.ts';
import { RISKS_DOWNWARD, type Tally } from '../views/tally.ts';
import { riskBadge } from './marks.ts';
import { markup, type Markup } from './markup.ts';

// Bars only repeat the numbers beside them, so they are hidden from screen readers.

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
/** The least share of a bar at which a count is still seen. */
const SLIVER = 0.012;

interface Row {
  label: string;
  address: string;
  count: number;
}

function barChart(rows: Row[]): Markup {
  const longest = Math.max(1, ...rows.map(({ count }) => count));
  const items = rows.map(({ label, address, count }) => {
    const width = percent(count && Math.max(count, longest * SLIVER), longest);
    return markup`
      <li>
        <a href="${href(address)}">${label}</a>
        <svg aria-hidden="true"><rect width="${width}" height="100%" rx="2"/></svg>
        <span class="number">${formatNumber(count)}</span>
      </li>`;
  });
  return markup`<ul class="bars">${items}</ul>`;
}

export function categoryChart({ categories }: Tally): Markup {
  return barChart(
    CATEGORIES.map((id) => ({ label: CATEGORY_TERMS[id].label, address: address.category(id), count: categories[id] })),
  );
}

export function capabilityChart({ capabilities }: Tally): Markup {
  return barChart(
    CAPABILITIES.map((id) => ({
      label: CAPABILITY_TERMS[id].label,
      address: address.capability(id),
      count: capabilities[id],
    })),
  );
}

/** One bar split by risk, gravest first. Put the counts beside it. */
export function riskBar({ risks, total }: Tally): Markup {
  const present = RISKS_DOWNWARD.filter((risk) => risks[risk] > 0);
  const sizeOf = (risk: Risk): number => Math.max(risks[risk], total * SLIVER);
  const whole = present.reduce((sum, risk) => sum + sizeOf(risk), 0);
  let end = 0;
  const parts = present.map((risk) => {
    const start = end;
    end += sizeOf(risk);
    return markup`<rect class="risk-${risk}" x="${percent(start, whole)}" width="${percent(sizeOf(risk), whole)}" height="100%"/>`;
  });
  return markup`<svg class="risk-bar" aria-hidden="true">${parts}</svg>`;
}

export function riskChart(counts: Tally): Markup {
  const items = RISKS_DOWNWARD.map(
    (risk) =>
      markup`<li><a href="${href(address.risk(risk))}">${riskBadge(risk)} <b>${formatNumber(counts.risks[risk])}</b></a></li>`,
  );
  return markup`${riskBar(counts)}<ul class="legend">${items}</ul>`;
}
