import type { FetchLike } from '@modelcontextprotocol/client';
import { FailureError } from '../../model/errors.ts';
import { MAX_BYTES } from '../limits.ts';
import { replyTooLarge } from './session.ts';

export interface Watch {
  fetch: FetchLike;
  /** The answer to the latest request that carried a message or opened a legacy stream. Its body is spent. */
  latest?: Response;
}

/** A fetch that ends the attempt when replies pass the size limit or break off, where the library would keep waiting. */
export function watchFetch(attempt: AbortController, listensBy: 'POST' | 'GET'): Watch {
  let bytes = 0;
  const watch: Watch = {
    async fetch(url, init) {
      const response = await fetch(url, { ...init, signal: init?.signal ?? attempt.signal });
      const method = init?.method ?? 'GET';
      if (method === 'POST' || method === listensBy) watch.latest = response;
      if (!response.body) return response;
      const counted = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, stream) {
          if ((bytes += chunk.length) <= MAX_BYTES) return stream.enqueue(chunk);
          attempt.abort(replyTooLarge());
          stream.error(attempt.signal.reason);
        },
      });
      response.body.pipeTo(counted.writable).catch(() => {
        if (response.ok && method === listensBy && !init?.signal?.aborted) attempt.abort(brokenOff());
      });
      return new Response(counted.readable, response);
    },
  };
  return watch;
}

export function brokenOff(): FailureError {
  return new FailureError('The server closed the connection before its tool list was complete.');
}
