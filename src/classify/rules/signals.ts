import type { Signal } from './rule.ts';

export function isFirmRead({ category, strength }: Signal): boolean {
  return category === 'read' && strength === 'firm';
}

export function namedAsReader(signals: readonly Signal[]): boolean {
  return signals.some((signal) => signal.field === 'name' && isFirmRead(signal));
}

export function hasNothingFirm(signals: readonly Signal[]): boolean {
  return signals.every(({ strength }) => strength !== 'firm');
}

export function hasOnlyGuesses(signals: readonly Signal[]): boolean {
  return signals.every(({ strength }) => strength === 'guess');
}
