import type { ServerFacts } from '../model/server.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { ToolList } from '../model/tool-list.ts';
import type { Explanation, Finding, Verdict } from '../model/verdict.ts';
import type { ListStatus } from '../model/vocabulary.ts';
import type { AbridgedDiff } from './abridge.ts';
import type { AssessedChange } from './changes.ts';
import type { Grade } from './grade.ts';
import type { Standing } from './standing.ts';

/** Plain data, so that it survives JSON on its way to the page renderer. */
export interface AssessedTool extends Standing {
  name: string;
  slug: string;
  definition: ToolDefinition;
  /** The classifier's own verdict. `verdict` is the one that applies. */
  computed: Verdict;
  explanation: Explanation;
  /** What changed since its review, where the history still has the definition that was reviewed. */
  drift?: AbridgedDiff;
}

export interface AssessedServer {
  id: string;
  facts: ServerFacts;
  notes: string;
  status: ListStatus;
  /** When and how the tools were recorded. */
  recording?: Omit<ToolList, 'tools' | 'history'>;
  tools: AssessedTool[];
  /** Findings in the server's own instructions. */
  findings: Finding[];
  /** Only a complete list has one. */
  grade?: Grade;
  /** Newest first. */
  changes: AssessedChange[];
}
