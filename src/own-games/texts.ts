import type { Message } from '../kit/message';
import type { Rules } from '../kit/rules';

/** Gives each phrase that is among a game's own messages its texts. */
export function withTexts<Told extends Message | undefined>(message: Told, messages: Rules['messages']): Told {
  if (!messages || typeof message !== 'object') return message;
  const within = (each: Message) => withTexts(each, messages);
  if (Array.isArray(message)) return message.map(within) as Told;
  if ('seat' in message)
    return { seat: message.seat, toMover: within(message.toMover), toOthers: within(message.toOthers) } as Told;
  const { key, args } = message;
  const texts = Object.entries(messages).flatMap(([tag, all]) => (Object.hasOwn(all, key) ? [[tag, all[key]]] : []));
  const empty = Object.entries<unknown>(args ?? {}).find(([, each]) => each === null);
  if (empty) throw new TypeError(`The argument ${empty[0]} of "${key}" is null`);
  const inner = Object.entries(args ?? {}).map(([name, each]) => [name, within(each as Message)]);
  return {
    key,
    ...(args && { args: Object.fromEntries(inner) as typeof args }),
    ...(texts.length > 0 && { texts: Object.fromEntries(texts) as Record<string, string> }),
  } as Told;
}
