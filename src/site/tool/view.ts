import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import type { RenderJob } from '../../catalog/prepared.ts';
import { address } from '../../model/addresses.ts';
import { parametersOf } from '../../model/parameters.ts';
import { RISK_TERMS } from '../../model/vocabulary.ts';
import { attackCards } from '../attacks/cards.ts';
import type { Attack } from '../attacks/schema.ts';
import { addButton, contents } from '../components/parts.ts';
import { layoutParts, type LayoutParts } from '../layouts/parts.ts';
import type { PageFacts } from '../layouts/trail.ts';
import type { Question } from '../policy/questions.ts';
import { toolSection } from '../policy/sections.ts';
import { reviewPanel } from '../reviews/panel.ts';
import { faqPage, questionsOf } from '../views/questions.ts';
import { toolActions, toolQuestions, toolSiblings } from './closing.ts';
import { toolDefinition } from './definition.ts';
import { toolExplanation, toolHead } from './overview.ts';
import { toolParameters } from './parameters.ts';

/** A tool page's markup, in the pieces that its template places. */
export interface ToolView extends LayoutParts {
  head: string;
  explanation: string;
  review: string;
  definition: string;
  policy: string;
  attacks: string;
  closing: string;
  addButton: string;
  actions: string;
  contents: string;
}

const [CONTENTS, CONTENTS_WITH_REVIEW] = [false, true].map(
  (hasReview) =>
    contents({
      what: 'What it does',
      why: 'Why it needs a policy',
      review: hasReview && 'Review',
      evidence: 'From the definition',
      parameters: 'Parameters',
      policy: 'Recommended policy',
      attacks: 'Attacks',
      questions: 'Questions',
      siblings: 'Other tools',
    }).html,
) as [string, string];

export function toolView(server: AssessedServer, index: number, attacks: Attack[], job: RenderJob): ToolView {
  const tool = server.tools[index] as AssessedTool;
  const parameters = parametersOf(tool.definition);
  const questions = questionsOf(server, tool);
  const review = reviewPanel(server.id, tool).html;
  return {
    ...layoutParts(job, pageFacts(server, tool, questions)),
    head: toolHead(server, tool, parameters).html,
    explanation: toolExplanation(tool).html,
    review,
    definition: toolDefinition(server, tool, parameters).html + toolParameters(tool, parameters).html,
    policy: toolSection(server, tool, job.settings.profile).html,
    attacks: attackCards(attacks, tool.verdict).html,
    closing: toolQuestions(questions).html + toolSiblings(server, tool, job).html,
    addButton: addButton(server.id).html,
    actions: toolActions(server, tool, job).html,
    contents: review ? CONTENTS_WITH_REVIEW : CONTENTS,
  };
}

function pageFacts(server: AssessedServer, tool: AssessedTool, questions: Question[]): PageFacts {
  const { risk } = tool.verdict;
  return {
    title: `${tool.name} · ${server.facts.name}`,
    label: tool.name,
    description: `${RISK_TERMS[risk].label}${risk === 'unrated' ? '' : ' risk'}. ${tool.explanation.summary}`,
    address: address.tool(server.id, tool.slug),
    breadcrumbs: [
      { label: 'Servers', address: '/servers/' },
      { label: server.facts.name, address: address.server(server.id) },
    ],
    structuredData: faqPage(questions),
  };
}
