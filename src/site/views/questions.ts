import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import { CATEGORY_TERMS } from '../../model/vocabulary.ts';
import { policyQuestions, type Question } from '../policy/questions.ts';
import { listLabel } from './list-state.ts';

const keyOf = ({ question }: Question): string => question.toLowerCase().replace(/[\s?]+/g, '');

/** A current review's answers replace those to the same question, and its other questions follow. */
export function questionsOf(server: AssessedServer, tool: AssessedTool): Question[] {
  const { name, explanation, review } = tool;
  const { enforce, rateLimit, block } = policyQuestions(server, tool);
  const generated = [
    { question: `What does ${name} do?`, answer: explanation.summary },
    enforce,
    { question: `What is the risk level of ${name}?`, answer: riskAnswer(tool) },
    rateLimit,
    block,
    { question: `Which server provides ${name}?`, answer: serverAnswer(server) },
  ];
  if (review?.state !== 'current' || !review.faq) return generated;
  return [...new Map([...generated, ...review.faq].map((entry) => [keyOf(entry), entry])).values()];
}

function riskAnswer({ name, verdict: { risk, category, confidence }, explanation }: AssessedTool): string {
  const rating =
    risk === 'unrated'
      ? `${name} is unrated.`
      : `${name} is rated ${risk} risk, in the ${CATEGORY_TERMS[category].label} category, with ${confidence} confidence.`;
  return `${rating} ${explanation.rationale}`;
}

function serverAnswer({ facts, status, tools }: AssessedServer): string {
  const origin = facts.package ?? facts.repository;
  const size =
    status === 'complete'
      ? `The server has ${listLabel(status, tools.length)}.`
      : 'Only part of the server’s tool list is recorded.';
  return `${facts.name}${origin ? ` (${origin})` : ''} provides it. ${size}`;
}

export function faqPage(questions: Question[]): object {
  return {
    '@type': 'FAQPage',
    mainEntity: questions.map(({ question, answer, code }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: code ? `${answer}\n\n${code}` : answer },
    })),
  };
}
