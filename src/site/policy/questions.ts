import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';

export interface Question {
  question: string;
  answer: string;
  /** A snippet to show below the answer. */
  code?: string;
}

/** The FAQ's entries on policy. */
export function policyQuestions(
  server: AssessedServer,
  tool: AssessedTool,
): Record<'enforce' | 'rateLimit' | 'block', Question> {
  const answer = `Use the policy for ${server.facts.name} above.`;
  return {
    enforce: { question: `How do I enforce a policy on ${tool.name}?`, answer },
    rateLimit: { question: `How do I rate-limit ${tool.name}?`, answer },
    block: { question: `How do I block ${tool.name}?`, answer },
  };
}
