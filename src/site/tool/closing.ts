import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import type { RenderJob } from '../../catalog/prepared.ts';
import { address } from '../../model/addresses.ts';
import { clip, countOf, showInvisible } from '../../model/text.ts';
import { riskBadge } from '../components/marks.ts';
import { markup, type Markup } from '../components/markup.ts';
import { link } from '../components/parts.ts';
import { href } from '../data/href.ts';
import type { Question } from '../policy/questions.ts';
import { contactLink } from '../views/contact.ts';
import { listNotice } from '../views/list-state.ts';
import { oncePer } from '../views/memo.ts';
import { riskiestFirst } from '../views/order.ts';

const MAX_SIBLINGS = 10;
const MAX_NAME = 80;

export function toolQuestions(questions: Question[]): Markup {
  const entries = questions.map(
    ({ question, answer, code }) =>
      markup`<details><summary>${question}</summary><p>${answer}</p>${code && markup`<pre><code>${code}</code></pre>`}</details>`,
  );
  return markup`<h2 id="questions">Questions</h2><div class="questions">${entries}</div>`;
}

// One more than is shown, as the page's own tool may be among them.
const riskiest = oncePer((server: AssessedServer) =>
  riskiestFirst(server)
    .slice(0, MAX_SIBLINGS + 1)
    .map(({ slug, name, verdict }) => ({
      slug,
      item: markup`<li>${link(address.tool(server.id, slug), clip(name, MAX_NAME))} ${riskBadge(verdict.risk)}</li>`,
    })),
);

export function toolSiblings(server: AssessedServer, tool: AssessedTool, { totals }: RenderJob): Markup {
  const others = riskiest(server).filter(({ slug }) => slug !== tool.slug);
  const items = others.slice(0, MAX_SIBLINGS).map(({ item }) => item);
  const caveat = listNotice(server);
  const count = server.tools.length;
  return markup`
    <h2 id="siblings">Other tools of ${server.facts.name}</h2>
    ${count > MAX_SIBLINGS + 1 && markup`<p class="muted">The ${MAX_SIBLINGS} riskiest.</p>`}
    ${items.length > 0 && markup`<ul class="siblings">${items}</ul>`}
    ${caveat && markup`<p><strong>${caveat.heading}</strong> ${caveat.text}</p>`}
    <p>This server has ${link(`${address.server(server.id)}#tools`, countOf(count, 'catalogued tool'))}, in an index of ${countOf(totals.tools, 'tool')} from ${countOf(totals.servers, 'server')}.</p>`;
}

export function toolActions(server: AssessedServer, tool: AssessedTool, { settings }: RenderJob): Markup {
  const subject = showInvisible(`Correction: ${clip(tool.name, MAX_NAME)} (${server.id})`);
  const correction = contactLink(settings, subject, address.tool(server.id, tool.slug));
  return markup`
    <a class="button" href="${href('/search/')}">Search the index</a>
    <a class="button" href="${href(address.serverJson(server.id))}">JSON</a>
    ${correction && markup`<a class="button" href="${correction}">Report a correction</a>`}`;
}
