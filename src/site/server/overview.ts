import type { AssessedServer } from '../../catalog/assessed.ts';
import { address } from '../../model/addresses.ts';
import { countOf, formatNumber } from '../../model/text.ts';
import { isPoisoning } from '../../model/verdict.ts';
import { capabilityChart, categoryChart, riskChart } from '../components/charts.ts';
import { gradeMark, riskBadge } from '../components/marks.ts';
import { markup, type Markup } from '../components/markup.ts';
import { fact, link, notice } from '../components/parts.ts';
import { credit, ownWords } from '../components/quotes.ts';
import { contradictedHints } from '../views/hints.ts';
import { listLabel, listNotice } from '../views/list-state.ts';
import { highestRisk, type Tally } from '../views/tally.ts';
import { authOf } from './record.ts';

const ROUNDED = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

export function serverHead(server: AssessedServer): Markup {
  const { id, facts, grade, recording } = server;
  return markup`
    <div class="server-title">
      ${gradeMark(grade?.letter, true)}
      <div>
        <h1>${facts.name}</h1>
        <p class="muted"><code>${facts.package ?? id}</code>${recording?.version && markup` · <code>${recording.version}</code>`}</p>
      </div>
    </div>
    ${facts.description && markup`${ownWords(facts.description)}<p class="credit">Descriptions are by ${credit(server)}</p>`}`;
}

/** What a reader should know before anything else. */
export function serverNotices(server: AssessedServer): Markup {
  const state = listNotice(server);
  const findings = [...server.findings, ...server.tools.flatMap(({ verdict }) => verdict.findings)];
  const contradicted = contradictedHints(server);
  const listed = server.recording?.registry?.status;
  const seeFindings = markup`<a href="#findings">See the findings</a>.`;
  return markup`${[
    findings.some(isPoisoning) && notice('danger', 'This server carries poisoned text.', seeFindings),
    state && notice(server.status === 'complete' ? 'plain' : 'warning', state.heading, state.text),
    contradicted > 0 &&
      notice(
        'warning',
        'This server’s hints cannot be relied on.',
        markup`On ${countOf(contradicted, 'tool')}, the definition contradicts them. ${seeFindings}`,
      ),
    listed &&
      listed !== 'active' &&
      notice('warning', `Its registry entry is ${listed}.`, 'Look for a maintained server instead.'),
  ]}`;
}

export function serverFacts(server: AssessedServer, counts: Tally, tokens: number): Markup {
  const { status, recording, grade } = server;
  const worst = highestRisk(counts);
  const total = status === 'partial' && recording?.totalTools;
  return markup`
    <dl class="facts">
      ${fact('Tools', listLabel(status, counts.total), total ? `of ${formatNumber(total)} in all` : undefined)}
      ${fact('Grade', markup`<a href="#grade">${grade?.letter ?? 'Not graded'}</a>`)}
      ${worst && fact('Highest risk', link(address.risk(worst), riskBadge(worst)), countOf(counts.risks[worst], 'tool'))}
      ${fact('Authentication', markup`<a href="#auth">${authOf(server).label}</a>`)}
      ${worst && fact('Context tokens', `About ${ROUNDED.format(tokens)}`, status === 'partial' ? 'for the recorded tools' : 'estimated')}
    </dl>`;
}

export function serverGrade({ grade }: AssessedServer): Markup {
  const method = link('/methodology/#grades', 'How grades are given');
  if (!grade)
    return markup`<h2 id="grade">Not graded</h2><p>A grade needs the server’s whole tool list. ${method}.</p>`;
  return markup`
    <h2 id="grade">Why grade ${grade.letter}</h2>
    <ul class="reasons">${grade.reasons.map((reason) => markup`<li>${reason}</li>`)}</ul>
    <p class="muted small">A grade measures what an agent could do through the server, not how well it is made. ${method}.</p>`;
}

export function serverShape(counts: Tally): Markup {
  return markup`
    <h2 id="shape">What it can do</h2>
    <div class="card charts">
      <figure class="wide"><figcaption>Tools by risk</figcaption>${riskChart(counts)}</figure>
      <figure><figcaption>Tools by category</figcaption>${categoryChart(counts)}</figure>
      <figure><figcaption>Capabilities</figcaption>${capabilityChart(counts)}</figure>
    </div>`;
}
