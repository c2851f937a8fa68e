import { PARTIAL_NOTICE, riskRose, tallyOf, versionsOf } from '../../catalog/change-words.ts';
import type { ToolChange } from '../../catalog/changes.ts';
import { address } from '../../model/addresses.ts';
import { riskBadge } from '../components/marks.ts';
import { markup, type Markup } from '../components/markup.ts';
import { href } from '../data/href.ts';
import { diffMarkup } from './diff.ts';
import { anchorOf, groupRows, type Entry, type Row } from './timeline.ts';

/** `catalogue` names each entry's server. The others are about one server, and `server` is a section of its page. */
export type Scope = 'catalogue' | 'history' | 'server';

export function timelineMarkup(rows: Row[], scope: Scope): Markup {
  const items = groupRows(rows).map(({ tools, ...entry }) => {
    const { server, change } = entry;
    const versions = versionsOf(change);
    return markup`<li>${[
      heading(entry, scope, tools[0] !== change.tools[0]),
      markup`<p class="muted small">${[
        scope === 'catalogue' && markup`${day(change.date)} · `,
        versions && `Version ${versions} · `,
        `${tallyOf(change)}.`,
        change.partial && ` ${PARTIAL_NOTICE}`,
      ]}</p>`,
      markup`<ul class="tool-changes">${tools.map((tool) => toolItem(server.id, tool))}</ul>`,
    ]}</li>`;
  });
  return markup`<ol class="timeline">${items}</ol>`;
}

function heading({ server, change }: Entry, scope: Scope, isContinued: boolean): Markup {
  const continued = isContinued && ' (continued)';
  if (scope === 'catalogue')
    return markup`<h2><a href="${href(address.server(server.id))}">${server.name}</a>${continued}</h2>`;
  return scope === 'history'
    ? markup`<h2 id="${anchorOf(change)}">${day(change.date)}${continued}</h2>`
    : markup`<h3 id="${anchorOf(change)}">${day(change.date)}</h3>`;
}

function toolItem(serverId: string, tool: ToolChange): Markup {
  const { kind, name, slug, risk, previousRisk, poisoned, blurb, diff } = tool;
  const label = markup`<code>${name}</code>`;
  const move = riskRose(tool)
    ? markup`<strong class="change-alert">Risk rose</strong>`
    : markup`<span class="small">Risk fell</span>`;
  return markup`<li><p class="cluster">${[
    markup`<span class="change-kind">${kind}</span> `,
    slug ? markup`<a href="${href(address.tool(serverId, slug))}">${label}</a> ` : markup`${label} `,
    previousRisk &&
      markup`${move} <span class="small">from</span> ${riskBadge(previousRisk)} <span class="small">to</span> `,
    riskBadge(risk),
    poisoned && markup` <strong class="change-alert">Poisoned text</strong>`,
  ]}</p>${blurb && markup`<p class="muted small">${blurb}</p>`}${diff && diffMarkup(diff)}</li>`;
}

export function day(date: string): Markup {
  return markup`<time datetime="${date}">${date}</time>`;
}
