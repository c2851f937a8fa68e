import { href } from '../data/href.ts';
import { formatFragment } from './fragment.ts';
import { forget, save, savedIds } from './saved.ts';

function start(button: HTMLElement, id: string): void {
  const link = Object.assign(document.createElement('a'), { className: 'button', href: href('/stack/') });
  const draw = (): void => {
    const ids = savedIds();
    button.textContent = ids.includes(id) ? 'Remove from stack' : 'Add to stack';
    link.textContent = `View stack (${ids.length})`;
    if (ids.length > 0) button.after(link);
    else link.remove();
  };
  button.addEventListener('click', () => {
    if (savedIds().includes(id)) forget(id);
    // Where the browser refuses storage, the address can still carry this one server.
    else if (!save(id)) location.assign(link.href + formatFragment([{ id, name: id }]));
    draw();
  });
  addEventListener('storage', draw);
  addEventListener('pageshow', draw);
  draw();
}

for (const button of document.querySelectorAll<HTMLElement>('[data-stack-add]'))
  start(button, button.dataset.stackAdd ?? '');
