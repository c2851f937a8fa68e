import type { AssessedServer } from '../../catalog/assessed.ts';
import type { RenderJob } from '../../catalog/prepared.ts';
import { estimateTokens } from '../../catalog/tokens.ts';
import { address } from '../../model/addresses.ts';
import type { Settings } from '../../model/settings.ts';
import { markup, type Markup } from '../components/markup.ts';
import { addButton, contents, link } from '../components/parts.ts';
import { href } from '../data/href.ts';
import { layoutParts, type LayoutParts } from '../layouts/parts.ts';
import { serverSection } from '../policy/sections.ts';
import { contactLink, pageUrl } from '../views/contact.ts';
import { listLabel } from '../views/list-state.ts';
import { riskiestFirst } from '../views/order.ts';
import { tally } from '../views/tally.ts';
import { serverFindings } from './findings.ts';
import { serverHistory } from './history.ts';
import { serverFacts, serverGrade, serverHead, serverNotices, serverShape } from './overview.ts';
import { serverAuth, serverCapture, serverIdentity } from './record.ts';
import { toolTable } from './tool-table.ts';

/** A server page's markup, in the pieces that its template places. */
export interface ServerView extends LayoutParts {
  head: string;
  addButton: string;
  actions: string;
  notices: string;
  facts: string;
  assessment: string;
  policy: string;
  record: string;
  history: string;
  data: string;
  contents: string;
}

export function serverView(server: AssessedServer, job: RenderJob): ServerView {
  const { settings } = job;
  const { id, facts, grade, status } = server;
  const counts = tally(server.tools.map(({ verdict }) => verdict));
  const sized = riskiestFirst(server).map((tool) => ({ tool, tokens: estimateTokens(tool.definition) }));
  const tokens = sized.reduce((sum, tool) => sum + tool.tokens, 0);
  const hasTools = counts.total > 0;
  const wasInspected = hasTools || server.findings.length > 0;
  const correction = contactLink(settings, `Correction: ${id}`, address.server(id));
  return {
    ...layoutParts(job, {
      title: facts.name,
      description: `The risk of ${facts.name}, tool by tool, and a policy to copy. ${listLabel(status, counts.total)}.${grade ? ` Grade ${grade.letter}.` : ''}`,
      address: address.server(id),
      breadcrumbs: [{ label: 'Servers', address: '/servers/' }],
    }),
    head: serverHead(server).html,
    addButton: addButton(id).html,
    actions: markup`
      <a class="button" href="#policy">Get the policy</a>
      ${correction && markup`<a class="button" href="${correction}">Report a correction</a>`}`.html,
    notices: serverNotices(server).html,
    facts: serverFacts(server, counts, tokens).html,
    assessment: markup`${[
      serverGrade(server),
      notes(server),
      hasTools && [serverShape(counts), toolTable(server, sized, counts)],
      wasInspected && serverFindings(server),
    ]}`.html,
    policy: serverSection(server, settings.profile).html,
    record: markup`${[serverIdentity(server), serverAuth(server), serverCapture(server)]}`.html,
    history: serverHistory(server).html,
    data: dataFiles(server, settings).html,
    contents: contents({
      grade: 'Grade',
      notes: server.notes.trim() !== '' && 'Notes',
      shape: hasTools && 'What it can do',
      tools: hasTools && 'Tools',
      findings: wasInspected && 'Findings',
      policy: 'Recommended policy',
      identity: 'Identity',
      auth: 'Authentication',
      capture: 'How it was recorded',
      history: 'History',
      data: 'Data and badge',
    }).html,
  };
}

function notes(server: AssessedServer): Markup | undefined {
  const text = server.notes.trim();
  if (!text) return undefined;
  return markup`<h2 id="notes">Notes</h2>${text.split(/\n\s*\n/).map((paragraph) => markup`<p class="note">${paragraph}</p>`)}`;
}

function dataFiles({ id, grade }: AssessedServer, settings: Settings): Markup {
  const embed = `[![MCP exposure](${pageUrl(settings, address.badge(id))})](${pageUrl(settings, address.server(id))})`;
  return markup`
    <h2 id="data">Data and badge</h2>
    <p>This record is also published ${link(address.serverJson(id), 'as JSON')}, and its grade as a badge.</p>
    <p><a href="${href(address.badge(id))}"><img src="${href(address.badge(id))}" height="20" loading="lazy" alt="MCP exposure: ${grade?.letter ?? 'not graded'}"></a></p>
    ${settings.url && markup`<pre><code>${embed}</code></pre>`}`;
}
