import type { RenderJob } from '../../catalog/prepared.ts';
import type { Settings } from '../../model/settings.ts';
import { countOf } from '../../model/text.ts';
import { markup, type Markup } from '../components/markup.ts';
import { href } from '../data/href.ts';
import { contactLink } from '../views/contact.ts';
import { oncePer } from '../views/memo.ts';

const SECTIONS = [
  { label: 'Servers', address: '/servers/', holds: /^\/servers\// },
  { label: 'Tools', address: '/tools/', holds: /^\/(tools|risk|categories|capabilities)\// },
  { label: 'Attacks', address: '/attacks/', holds: /^\/attacks\// },
  { label: 'Guides', address: '/guides/', holds: /^\/guides\// },
  { label: 'Stack', address: '/stack/', holds: /^\/stack\// },
  { label: 'Changes', address: '/changes/', holds: /^\/changes\// },
  { label: 'Methodology', address: '/methodology/', holds: /^\/methodology\// },
];

const FOOTER_LINKS = {
  Browse: {
    Servers: '/servers/',
    'By risk': '/risk/',
    'By category': '/categories/',
    'By capability': '/capabilities/',
  },
  Learn: { Methodology: '/methodology/', Attacks: '/attacks/', Guides: '/guides/', Changes: '/changes/' },
  Data: {
    'JSON API': '/api/index.json',
    'Tools as CSV': '/api/tools.csv',
    'JSON Lines': '/api/servers.jsonl',
    'Change feed': '/changes/feed.xml',
  },
};

// Contour lines around a summit, as in public/favicon.svg.
const LOGO = markup`<svg width="26" height="26" viewBox="0 0 26 26" fill="none" stroke="currentColor" stroke-width="2" aria-hidden="true"><circle cx="13" cy="13" r="11.5"/><circle cx="14.5" cy="11.5" r="6.2"/><circle cx="15.5" cy="10.5" r="1.2" fill="currentColor"/></svg>`;

const headers = oncePer(({ title }: Settings) =>
  [undefined, ...SECTIONS].map((current) => {
    const links = SECTIONS.map(
      (section) =>
        markup`<a href="${href(section.address)}"${section === current && markup` aria-current="true"`}>${section.label}</a>`,
    );
    return markup`<a class="brand" href="${href('/')}">${LOGO}${title}</a><nav class="site-nav" aria-label="Main">${links}</nav>`;
  }),
);

/** The brand and the main navigation, with the page's section marked. */
export function headerLinks(settings: Settings, address: string): Markup {
  return headers(settings)[SECTIONS.findIndex(({ holds }) => holds.test(address)) + 1] as Markup;
}

const footerParts = oncePer(({ settings, totals }: RenderJob) => ({
  about: markup`<p><strong>${settings.title}</strong></p><p>${countOf(totals.tools, 'tool')} of ${countOf(totals.servers, 'MCP server')}. Verdicts come from what a tool’s definition says, not from running it. Descriptions belong to their servers’ authors.</p>`,
  columns: markup`${Object.entries(FOOTER_LINKS).map(([heading, links]) => {
    const items = Object.entries(links).map(
      ([label, address]) => markup`<li><a href="${href(address)}">${label}</a></li>`,
    );
    return markup`<ul><li><strong>${heading}</strong></li>${items}</ul>`;
  })}`,
}));

export function footer(job: RenderJob, address: string): Markup {
  const { about, columns } = footerParts(job);
  const contact = contactLink(job.settings, `About ${job.settings.title}`, address);
  return markup`<div>${about}${contact && markup`<p><a href="${contact}">Get in touch</a></p>`}</div><nav aria-label="Footer">${columns}</nav>`;
}
