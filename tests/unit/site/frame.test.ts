import { expect, test } from 'vitest';
import { fillerOf, holes } from '../../../src/site/frames/frame.ts';

test('a frame is filled with each piece as it is, even one that looks like a hole or a replacement pattern', () => {
  const view = holes();
  const fill = fillerOf(`<h1>${view.head}</h1><p>${view.body}</p>${view.head}`);
  expect(fill({ head: view.body, body: '$& $1' })).toBe('<h1><!--hole:body--></h1><p>$& $1</p><!--hole:body-->');
});
