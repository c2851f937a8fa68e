/** The closed vocabulary of attack pages. */

/** In the order of the library's index. */
export const STAGE_TERMS = {
  definition: { label: 'In a tool’s definition', meaning: 'The server’s own text is the weapon.' },
  agent: { label: 'Through the agent', meaning: 'Honest tools, called for the wrong reasons.' },
  server: { label: 'Through a flaw in the server', meaning: 'A tool does more than it says.' },
  connection: { label: 'On installing or connecting', meaning: 'The harm needs no call from the agent.' },
  other: { label: 'Other attacks', meaning: 'Further patterns that this catalogue describes.' },
} as const;

export const POLICY_EFFECTS = {
  yes: 'A policy can stop it',
  partly: 'A policy helps in part',
  no: 'A policy cannot stop it',
} as const;

export const CASE_KINDS = {
  incident: 'Incident',
  vulnerability: 'Vulnerability',
  finding: 'Research finding',
  demonstration: 'Demonstration, no known victim',
} as const;

const OWASP_NAMES: Record<string, string> = {
  MCP01: 'Token Mismanagement & Secret Exposure',
  MCP02: 'Privilege Escalation via Scope Creep',
  MCP03: 'Tool Poisoning',
  MCP04: 'Software Supply Chain Attacks & Dependency Tampering',
  MCP05: 'Command Injection & Execution',
  MCP06: 'Intent Flow Subversion',
  MCP07: 'Insufficient Authentication & Authorization',
  MCP10: 'Context Injection & Over-Sharing',
  LLM01: 'Prompt Injection',
  LLM02: 'Sensitive Information Disclosure',
  LLM03: 'Supply Chain',
  LLM05: 'Improper Output Handling',
  LLM06: 'Excessive Agency',
  LLM10: 'Unbounded Consumption',
};

export function owaspLink(id: string): { label: string; url: string } {
  const project = id.startsWith('MCP') ? 'mcp-top-10' : 'top-10-for-large-language-model-applications';
  return { label: `${id} ${OWASP_NAMES[id] ?? ''}`.trim(), url: `https://github.com/OWASP/www-project-${project}` };
}

export function cweLink(id: string): { label: string; url: string } {
  return { label: id, url: `https://cwe.mitre.org/data/definitions/${id.slice('CWE-'.length)}.html` };
}
