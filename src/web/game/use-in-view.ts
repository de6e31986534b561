import { useLayoutEffect, useRef } from 'preact/hooks';

const MARGIN_PX = 6;
/** The most of a screen's height that the end of a game may take from its board. */
const MAX_ENDING_SHARE = 0.55;
const MIN_ENDING_PX = 280;

/**
 * Scrolls a game's screen so that its message, its board and the next action are in view together, which the styles
 * make room for. It does so when `moments` change, when the screen is turned, and when a keyboard comes up.
 */
export function useInView(moments: unknown[]) {
  const page = useRef<HTMLDivElement>(null);
  function show() {
    if (page.current) bringIntoView(page.current);
  }
  useLayoutEffect(() => {
    show();
    // The end of a game grows as its parts load, and changes as its score is saved.
    const resizes = new ResizeObserver(show);
    page.current?.querySelectorAll('.ending').forEach((ending) => resizes.observe(ending));
    return () => resizes.disconnect();
  }, moments);

  useLayoutEffect(() => {
    const turned = matchMedia('(orientation: landscape)');
    // Other resizes are the address bar sliding away as the player scrolls.
    const onResize = () => page.current?.querySelector('.board input:focus') && show();
    turned.addEventListener('change', show);
    visualViewport?.addEventListener('resize', onResize);
    return () => {
      turned.removeEventListener('change', show);
      visualViewport?.removeEventListener('resize', onResize);
    };
  }, []);
  return page;
}

function bringIntoView(page: HTMLElement): void {
  // Until a game begins, its invitation matters more than its empty board.
  if (page.dataset.status === 'waiting') return;
  // So does a question above the game.
  if (document.querySelector('.was-that-you')) return;
  const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
  const edge = (side: 'top' | 'bottom', selector: string) =>
    Array.from(page.querySelectorAll(selector), (part) => part.getBoundingClientRect()[side]);

  // The board gives way to the result and its buttons, but not to the tables below them.
  const endingBottom = () => {
    const buttons = edge('bottom', '.ending .button');
    const limit = Math.min(...edge('top', '.ending')) + Math.max(height * MAX_ENDING_SHARE, MIN_ENDING_PX);
    return Math.max(...edge('bottom', '.ending h2'), ...buttons.filter((bottom, index) => !index || bottom < limit));
  };
  for (const top of edge('top', '.ending')) {
    const taken = endingBottom() - top + (page.querySelector('.message')?.clientHeight ?? 0);
    page.style.setProperty('--around-board', `${Math.ceil(taken)}px`);
  }

  const overhang = Math.max(endingBottom(), ...edge('bottom', '.board, .help')) + MARGIN_PX - height;
  const spare = Math.min(...edge('top', '.message')) - MARGIN_PX;
  scrollBy(0, Math.min(Math.max(overhang, 0), spare));
  // Where not all of it fits, the field that is being typed in comes first.
  page.querySelector('input:focus')?.scrollIntoView({ block: 'nearest' });
}
