import { at } from '../../kit/arrays';
import { counted } from '../../kit/wording';
import type { Catalogue, CatalogueItem } from '../../play/catalogue';
import { heading, paragraph, screen } from '../../text/screen';
import { curl, type Terminal } from './curl';

export function catalogueText({ items }: Catalogue, terminal: Terminal): string {
  return screen(
    ...items.flatMap((item) => [
      heading(`${item.title} (${playersOf(item)})`),
      paragraph(item.rules),
      paragraph(`Who made it up? ${item.creator}`),
      curl('Start a game:', { method: 'POST', path: item.links.new }, terminal),
    ]),
    curl('See the leaderboards:', { path: '/v1/leaderboards' }, terminal),
  );
}

function playersOf({ minPlayers, maxPlayers }: CatalogueItem): string {
  return (minPlayers < maxPlayers ? `${minPlayers} to ` : '') + counted(maxPlayers, 'player');
}

/** What `curl` gets at the root, in the place of the web page. */
export function indexText({ items }: Catalogue, terminal: Terminal): string {
  // A guess is the easiest move to type.
  const starter = items.find(({ kind }) => terminal.rulebook.rulesOf(kind).verb === 'guess') ?? at(items, 0);
  return screen(
    heading('Parlour'),
    paragraph(`Classic games to play right here: ${items.map(({ kind }) => kind).join(', ')}.`),
    curl('Start one. Each answer shows the next command:', { method: 'POST', path: starter.links.new }, terminal),
    curl('Read the rules:', { path: '/v1/games' }, terminal),
    curl('See the leaderboards:', { path: '/v1/leaderboards' }, terminal),
    ['In a browser:', `  ${terminal.root}/`, `  ${terminal.root}/docs`],
  );
}
