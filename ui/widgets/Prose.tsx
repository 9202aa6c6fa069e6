import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Words in a room of fixed size. If they outgrow it they scroll, and the keyboard can reach them. */
export function Prose({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    box.scrollTop = 0;
    // A new observer reports at once, after layout, so nothing is measured during a click.
    const observer = new ResizeObserver(() => {
      if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
      else box.removeAttribute('tabindex');
    });
    observer.observe(box);
    return () => observer.disconnect();
  });
  return (
    <div class="prose" ref={element}>
      {children}
    </div>
  );
}
