import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IRouter, Request } from 'express';
import type { Settings } from '../app/settings';
import { PACKAGE_ROOT } from '../common/package';
import { phrase } from '../kit/message';
import { describeGames } from '../play/catalogue';
import { catalogueOf } from '../text/languages';
import { inLanguage, sayIn } from '../text/say';
import { announceLanguage, askedLanguage } from './language';
import { allowFraming } from './middleware/security-headers';
import { placeOf, prefixOf } from './place';
import { wrongMethod } from './routing/mount';
import type { Services } from './services';
import { indexText } from './text/catalogue';

const FOLDER = join(PACKAGE_ROOT, 'dist', 'web');
const FILES = new Set(existsSync(FOLDER) ? readdirSync(FOLDER).map((name) => `/assets/${name}`) : []);

export function isPageFile(path: string): boolean {
  return FILES.has(path);
}

export function mountPage(router: IRouter, { rulebook, identify }: Services, { frameAncestors }: Settings): void {
  let html: string | undefined;
  router
    .route('/')
    .get(...allowFraming(frameAncestors), (request, response) => {
      response.vary('User-Agent').vary('Accept').set('Cache-Control', 'no-cache');
      const language = announceLanguage(request, response);
      if (isAtTerminal(request)) {
        const terminal = { ...placeOf(request), language: askedLanguage(request), signature: null, rulebook };
        response.type('text').send(inLanguage(language, () => indexText(describeGames(rulebook), terminal)));
        return;
      }
      html ??= readFileSync(join(FOLDER, 'index.html'), 'utf8');
      const attributes = `lang="${language}" dir="${catalogueOf(language).direction}"${identify ? ' data-hosted' : ''}`;
      const own = html.replace('lang="en"', attributes);
      const withNote = own.replace('<noscript>', (start) => start + sayIn(language, phrase('site.noScript')));
      response.send(withNote.replaceAll('="/assets/', `="${prefixOf(request)}/assets/`));
    })
    .all(wrongMethod(['GET']));
  router.get('/assets/:file', (request, response, next) => {
    if (isPageFile(request.path)) response.sendFile(request.params.file, { root: FOLDER });
    else next();
  });
}

function isAtTerminal({ headers }: Request): boolean {
  return /^curl\//.test(headers['user-agent'] ?? '') && !headers.accept?.includes('text/html');
}
