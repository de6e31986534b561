/* eslint-disable @typescript-eslint/unbound-method -- `shielded` binds each member. */
// Keeps a fault in a module's rules from reaching what is stored. They are given copies, and what they return is copied.
import type { Drawing } from '../kit/drawing';
import { copyOfJson, isObject, NotJson } from '../kit/json';
import type { Message } from '../kit/message';
import { Random } from '../kit/random';
import { invalidField, Refusal, type RefusalCode } from '../kit/refusal';
import type { Definition, GameTypes } from '../kit/rules';
import { ENGLISH, TAGS } from '../text/languages';
import { inLanguage, say } from '../text/say';
import { remembering } from './remembering';
import { withTexts } from './texts';

/** What each member may refuse with. Any other error is the game's fault, and not the client's. */
const REFUSALS: Record<string, RefusalCode[] | undefined> = {
  play: ['illegal-move', 'already-guessed', 'invalid-request'],
  setUp: ['invalid-setup', 'invalid-request'],
  deal: ['invalid-setup'],
  hint: ['invalid-setup'],
};
const MAY_RETURN_NOTHING = ['summary', 'nextPrompt', 'outcomes'];

export function guarded(unguarded: Definition): Definition {
  const game = shielded(unguarded, unguarded);
  const { messages, scoring, upgrade, greeting, summary, hint, grid, drawing } = game;
  const languages = TAGS.filter((tag) => tag === ENGLISH || messages?.[tag]);
  /** Throws now if it cannot be put into words, and not each time that its game is read. */
  function told<Told extends Message | undefined>(message: Told): Told {
    try {
      const whole = withTexts(message, messages);
      for (const language of whole === undefined ? [] : languages) {
        inLanguage(language, () => [true, false].map((plays) => say(whole ?? '', () => plays)));
      }
      return whole;
    } catch (cause) {
      throw new Error(`A message of ${game.kind} cannot be put into words`, { cause });
    }
  }
  const boards = Object.entries(scoring?.boards ?? {}).map(([board, title]) => [board, withTexts(title, messages)]);

  return {
    ...game,
    ...remembering(game),
    title: withTexts(game.title, messages),
    howToPlay: withTexts(game.howToPlay, messages),
    creator: withTexts(game.creator, messages),
    upgrade: upgrade && shielded(upgrade, unguarded),
    scoring: scoring && {
      ...shielded(scoring, unguarded),
      ...(scoring.boards && { boards: Object.fromEntries(boards) as typeof scoring.boards }),
    },
    play(state, move, context) {
      const step = game.play(state, move, context);
      return step?.message ? { ...step, message: told(step.message) } : step;
    },
    summary: summary && ((state) => told(summary(state))),
    grid: grid && ((view) => grid(view).map((row) => row.map((cell) => ({ ...cell, label: told(cell.label) })))),
    ...(greeting && { greeting: (state) => told(greeting(state)) }),
    ...(hint && {
      hint(view, context) {
        const advice = hint(view, context);
        return { ...advice, reason: told(advice.reason) };
      },
    }),
    ...(drawing && { drawing: worded(shielded(drawing, unguarded), told) }),
  };
}

function worded(drawing: Drawing<GameTypes>, told: <Told extends Message | undefined>(message: Told) => Told) {
  const { seat, tell, nextPrompt } = drawing;
  return {
    ...drawing,
    draw: (view, words) => drawing.draw(view, (message) => words(told(message))),
    prompt: (view) => told(drawing.prompt(view)),
    seat: seat && ((view, number) => told(seat(view, number))),
    tell: tell && ((move, result) => told(tell(move, result))),
    nextPrompt: nextPrompt && ((view) => told(nextPrompt(view))),
  } satisfies Drawing<GameTypes>;
}

function shielded<Members extends object>(members: Members, game: Definition): Members {
  const entries = Object.entries(members).map(([name, member]: [string, unknown]) => {
    if (typeof member !== 'function') return [name, member];
    const shield = (...args: unknown[]) => {
      const copies = args.map(copyOfArgument);
      try {
        const answer: unknown = Reflect.apply(member, members, copies);
        return answer === undefined && MAY_RETURN_NOTHING.includes(name) ? answer : copyOfJson(answer);
      } catch (error) {
        throw faultOf(game, name, error);
      }
    };
    return [name, shield];
  });
  return Object.fromEntries(entries) as Members;
}

function copyOfArgument(argument: unknown): unknown {
  if (typeof argument !== 'object' || argument instanceof Random) return argument;
  if (isObject(argument) && argument.random instanceof Random) {
    const held = ['previous', 'state'].find((name) => argument[name]);
    return held ? { ...argument, [held]: copyOfJson(argument[held]) } : argument;
  }
  try {
    return copyOfJson(argument);
  } catch (error) {
    // All else has come from the game, and has been checked.
    throw invalidField('', `The body holds a value that is ${(error as NotJson).message}.`);
  }
}

function faultOf({ kind, messages }: Definition, member: string, error: unknown): Error {
  // Not `instanceof`: a module may have been loaded with another copy of Parlour.
  const refusal = error instanceof Error && 'sentence' in error ? (error as Refusal) : null;
  if (refusal && REFUSALS[member]?.includes(refusal.code)) {
    const [sentence, detail] = [withTexts(refusal.sentence, messages), withTexts(refusal.detail, messages)];
    say([sentence, detail]);
    return new Refusal(refusal.code, sentence, { detail, errors: refusal.errors });
  }
  if (!(error instanceof NotJson)) return new Error(`\`${member}\` of ${kind} has failed`, { cause: error });
  const place = error.steps.slice(0, 5).join('.') || 'the value';
  return new Error(`\`${member}\` of ${kind} has returned what is not JSON: ${place} is ${error.message}`);
}
