import type { Selection } from '../../catalog/stack/member.ts';

/**
 * Adds a config's servers to a stack. They replace their namesakes, so that pasting again updates the stack,
 * and any that were picked by hand for the same record, so that those take the reader's own names.
 */
export function withPasted(stack: readonly Selection[], pasted: readonly Selection[]): Selection[] {
  const isReplaced = ({ name, id, config }: Selection): boolean =>
    pasted.some((other) => other.name === name || (!config && id !== undefined && other.id === id));
  return [...stack.filter((selection) => !isReplaced(selection)), ...pasted];
}
