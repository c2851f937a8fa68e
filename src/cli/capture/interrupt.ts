import { setMaxListeners } from 'node:events';
import { FailureError } from '../../model/errors.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Turns Ctrl-C into an abort, so that servers are stopped and installs removed before the program ends. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const interrupt = (): void => controller.abort(new FailureError('Interrupted.'));
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
