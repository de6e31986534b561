import type { Express, Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { groupOf, type Caller } from '../people/caller';
import { ENGLISH, knownLanguage } from '../text/languages';
import { queryOf } from './place';

const DEFAULT_LANGUAGE = 'default language';
/** Not in `response.locals`, which belongs to a host app. */
const LANGUAGE = Symbol('language');
type Read = Request & { [LANGUAGE]?: string };

/** By Accept-Language, which a browser sends unchanged with every move. */
const accepted = new LRUCache<string, string>({ max: 1000 });

export function setDefaultLanguage(app: Express, language: string): void {
  app.set(DEFAULT_LANGUAGE, language);
}

/** The caller with their language, which from now on is that of the answer. */
export function asReader(request: Read, caller: Caller): Caller {
  const language = askedLanguage(request) ?? groupOf(caller)?.language ?? (request.app.get(DEFAULT_LANGUAGE) as string);
  request[LANGUAGE] = language;
  return language === ENGLISH ? caller : { ...caller, language };
}

/** Names the language of the answer, and returns it. */
export function announceLanguage(request: Read, response: Response): string {
  const language = request[LANGUAGE] ?? askedLanguage(request) ?? (request.app.get(DEFAULT_LANGUAGE) as string);
  if (!response.hasHeader('Content-Language')) response.appendHeader('Vary', 'Accept-Language');
  response.setHeader('Content-Language', language);
  return language;
}

export function askedLanguage(request: Request): string | undefined {
  const { lang } = queryOf(request);
  const header = request.headers['accept-language'];
  const named = typeof lang === 'string' ? knownLanguage(lang) : undefined;
  if (named !== undefined || header === undefined) return named;
  if (!accepted.has(header)) accepted.set(header, request.acceptsLanguages().map(knownLanguage).find(Boolean) ?? '');
  return accepted.get(header) || undefined;
}
