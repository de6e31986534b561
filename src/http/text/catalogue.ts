import { at } from '../../kit/arrays';
import { phrase, type Phrase } from '../../kit/message';
import type { Catalogue, CatalogueItem } from '../../play/catalogue';
import { heading, paragraph, screen } from '../../terminal/screen';
import { say } from '../../text/say';
import { curl, type Terminal } from './curl';

export function catalogueText({ items }: Catalogue, terminal: Terminal): string {
  return screen(
    ...items.flatMap((item) => [
      heading(titleOf(item)),
      paragraph(item.rules),
      item.creator ? paragraph([phrase('terminal.creator'), item.creator]) : [],
      curl(phrase('caption.startGame'), { method: 'POST', path: item.links.new }, terminal),
    ]),
    curl(phrase('caption.seeBoards'), { path: '/v1/leaderboards' }, terminal),
  );
}

function titleOf({ title, minPlayers: min, maxPlayers: max }: CatalogueItem): Phrase {
  return min < max ? phrase('terminal.forSeveral', { title, min, max }) : phrase('terminal.forExactly', { title, max });
}

/** What `curl` gets at the root, in the place of the web page. */
export function indexText({ items }: Catalogue, terminal: Terminal): string {
  // A guess is the easiest move to type.
  const starter = items.find(({ kind }) => terminal.rulebook.rulesOf(kind).verb === 'guess') ?? at(items, 0);
  return screen(
    heading('Parlour'),
    paragraph(phrase('terminal.welcome', { kinds: items.map(({ kind }) => kind).join(', ') })),
    curl(phrase('caption.startOne'), { method: 'POST', path: starter.links.new }, terminal),
    curl(phrase('caption.readRules'), { path: '/v1/games' }, terminal),
    curl(phrase('caption.seeBoards'), { path: '/v1/leaderboards' }, terminal),
    [say(phrase('caption.inBrowser')), `  ${terminal.root}/`, `  ${terminal.root}/docs`],
  );
}
