import { useLayoutEffect } from 'preact/hooks';

/**
 * Hears keys pressed anywhere on the page, except shortcuts and those meant for a field or a dialog.
 * `onKey` answers whether it used the key, which then does nothing else.
 */
export function usePageKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      // AltGr is how many keyboards type their own letters, and Windows reports it as Ctrl and Alt.
      const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
      const elsewhere = document.querySelector('dialog[open], input:focus, select:focus, textarea:focus');
      if (!shortcut && !elsewhere && onKey(event)) event.preventDefault();
    }
    document.addEventListener('keydown', listen);
    return () => {
      document.removeEventListener('keydown', listen);
    };
  }, [onKey]);
}
