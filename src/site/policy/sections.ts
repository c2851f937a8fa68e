import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import type { Launch } from '../../model/launch.ts';
import type { Profile } from '../../model/vocabulary.ts';
import { ACTION_LABELS, DEFAULT_TARGET, emitPolicy, recommend } from '../../policy/index.ts';
import { json } from '../../policy/serialize.ts';
import { markup, type Markup } from '../components/markup.ts';
import { serverControls, toolControls } from './controls.ts';
import type { PageData } from './page.ts';
import { pickerBody, policyResult, profileSummary } from './result.ts';
import { policyServer, standsAlone, toolPolicy } from './subjects.ts';

export function toolSection(server: AssessedServer, tool: AssessedTool, profile: Profile): Markup {
  const { action, reason } = recommend(tool.subject, profile);
  const result = policyResult(toolPolicy(server, tool, { target: DEFAULT_TARGET, profile }));
  const data = { ...pageData(server, profile), tool: tool.subject, standsAlone: standsAlone(server, tool) };
  const picker = section(data, toolControls(policyServer(server).name, action), result);
  return markup`<p><strong>${ACTION_LABELS[action]}.</strong> ${reason}</p>${picker}`;
}

export function serverSection(server: AssessedServer, profile: Profile): Markup {
  const known = policyServer(server);
  const policy = emitPolicy({ target: DEFAULT_TARGET, profile, servers: [known] });
  const result = policyResult(policy, profileSummary(policy, profile));
  return section(pageData(server, profile), serverControls(known.name, profile), result);
}

function pageData({ id, status, facts }: AssessedServer, profile: Profile): PageData {
  return { id, status, profile, launch: facts.launch && published(facts.launch) };
}

/** Only what a snippet or its notes can show. */
function published(launch: Launch): Launch {
  if (launch.type === 'npm') return { ...launch, placeholders: undefined };
  if (launch.type === 'stdio') return { ...launch, cwd: undefined };
  return { ...launch, headers: Object.fromEntries(Object.keys(launch.headers).map((name) => [name, ''])) };
}

function section(data: PageData, controls: Markup, result: Markup): Markup {
  return markup`<div class="policy" data-policy="${json(data, 0).trimEnd()}">${pickerBody(controls, result)}</div>`;
}
