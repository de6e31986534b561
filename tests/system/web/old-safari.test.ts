// esbuild rewrites newer syntax for its target, but leaves newer functions and styles as they are.
import { readdirSync, readFileSync } from 'node:fs';

/** What came after Safari 15.4, each with an example that its pattern must catch. */
const TOO_NEW = {
  css: [
    [/\dcq(w|h|i|b|min|max)\b|@container|[{;]container(-type|-name)?:/, 'width:5cqw'],
    [/\dr?(lh|cap)\b/, 'height:2lh'],
    [/\b(color-mix|light-dark|round|mod|rem|abs|sign|pow|sqrt|hypot|linear|anchor)\(/, 'color:light-dark(red,blue)'],
    [/\b(rgb|hsl|oklch|oklab)\(from /, 'color:rgb(from red r g b)'],
    [/@(property|scope|starting-style|view-transition|counter-style)\b/, '@starting-style{'],
    [/@media[^{]*[<>]|[{;}]&/, '@media(width>=9px){'],
    [/:(user-(in)?valid|popover-open|modal|open|dir\()|:nth-[\w-]+\([^)]* of /, 'dialog:modal{'],
    [/\bsubgrid\b|overflow(-[xy])?:clip/, 'overflow:clip'],
    [
      /[{;](text-wrap|overscroll-behavior|scrollbar-|content-visibility|field-sizing|offset-path)/,
      '{text-wrap:balance',
    ],
    [
      /[{;](transition-behavior|animation-(timeline|composition)|view-transition|interpolate-size)/,
      '{animation-timeline:',
    ],
  ],
  js: [
    [/\(\?<[=!]/, '/(?<=a)b/'],
    [/\bstatic ?\{/, 'class A{static{}}'],
    [/\.(toSorted|toReversed|toSpliced|with|groupBy|fromAsync|withResolvers|(is|to)WellFormed)\(/, 'a.toSorted()'],
    [/\.(union|intersection|(symmetricD|d)ifference|is(Sub|Super)setOf|isDisjointFrom)\(/, 'a.union(b)'],
    [/\.(keys|values|entries)\(\)\.(map|filter|find|some|every|take|drop|toArray|reduce|flatMap)\(/, 'a.keys().map(f)'],
    [
      /AbortSignal\.(timeout|any)|URL\.(canParse|parse)|Promise\.try|RegExp\.escape|Response\.json/,
      'AbortSignal.any(a)',
    ],
    [/\.(requestSubmit|checkVisibility|show(Popover|Picker)|startViewTransition|toBase64|bytes)\(/, 'a.showPicker()'],
    [
      /\b(requestIdleCallback|(Dec|C)ompressionStream|OffscreenCanvas|cookieStore|DurationFormat)\b/,
      'cookieStore.get()',
    ],
    [/navigator\.(userActivation|wakeLock|permissions)|\binert:/, 'navigator.wakeLock'],
  ],
};

test.each(Object.entries(TOO_NEW))('the built %s files use nothing that Safari 15.4 lacks', (ending, features) => {
  const files = readdirSync('dist/web').filter((name) => name.endsWith(`.${ending}`));
  expect(files).toContain(`app.${ending}`);
  expect(features.filter(([pattern, example]) => !pattern.test(example))).toEqual([]);

  const uses = files.flatMap((name) => {
    const text = readFileSync(`dist/web/${name}`, 'utf8');
    const places = features.map(([pattern]) => text.search(pattern)).filter((place) => place >= 0);
    return places.map((place) => `${name}: ${text.slice(Math.max(place - 40, 0), place + 40)}`);
  });
  expect(uses).toEqual([]);
});
