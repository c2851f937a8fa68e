import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import type { RenderJob } from '../../catalog/prepared.ts';
import { address } from '../../model/addresses.ts';
import { parametersOf } from '../../model/parameters.ts';
import { RISK_TERMS } from '../../model/vocabulary.ts';
import { contents } from '../components/parts.ts';
import type { PageFacts } from '../layouts/trail.ts';
import { faqPage, questionsOf } from '../views/questions.ts';
import { toolActions, toolQuestions, toolSiblings } from './closing.ts';
import { toolDefinition } from './definition.ts';
import { toolExplanation, toolHead } from './overview.ts';
import { toolParameters } from './parameters.ts';

/** A tool page's own markup, in the pieces that stand between the features' components. */
export interface ToolView {
  page: PageFacts;
  head: string;
  explanation: string;
  definition: string;
  closing: string;
  actions: string;
}

export const TOOL_CONTENTS = contents({
  what: 'What it does',
  why: 'Why it needs a policy',
  evidence: 'From the definition',
  parameters: 'Parameters',
  policy: 'Recommended policy',
  attacks: 'Attacks',
  questions: 'Questions',
  siblings: 'Other tools',
}).html;

export function toolView(server: AssessedServer, tool: AssessedTool, job: RenderJob): ToolView {
  const parameters = parametersOf(tool.definition);
  const questions = questionsOf(server, tool);
  const { risk } = tool.verdict;
  return {
    page: {
      title: `${tool.name} · ${server.facts.name}`,
      label: tool.name,
      description: `${RISK_TERMS[risk].label}${risk === 'unrated' ? '' : ' risk'}. ${tool.explanation.summary}`,
      address: address.tool(server.id, tool.slug),
      breadcrumbs: [
        { label: 'Servers', address: '/servers/' },
        { label: server.facts.name, address: address.server(server.id) },
      ],
      structuredData: faqPage(questions),
    },
    head: toolHead(server, tool, parameters).html,
    explanation: toolExplanation(tool).html,
    definition: toolDefinition(server, tool, parameters).html + toolParameters(tool, parameters).html,
    closing: toolQuestions(questions).html + toolSiblings(server, tool, job).html,
    actions: toolActions(server, tool, job).html,
  };
}
