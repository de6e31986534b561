import { nameKey } from '../../src/common/name-keys';
import { checkName } from '../../src/people/names';

const list = (text) => text.trim().split(/,\s+/);
const FAMILY = '👨‍👩‍👧‍👦';

function refusalOf(name, pointer?) {
  try {
    checkName(name, pointer);
  } catch (error) {
    return error;
  }
  return undefined;
}

test('a name is trimmed and composed, with single spaces', () => {
  expect(checkName('  Zoe\u0308 \u00a0 Ann\n')).toBe('Zoë Ann');
});

test.each(['a', 'e\u0301', FAMILY, '🇧🇷', 'कि'])('%s counts as one character of 24', (character) => {
  expect(refusalOf(character.repeat(24))).toBeUndefined();
  expect(refusalOf(character.repeat(25))).toMatchObject({ code: 'invalid-request', errors: [{ pointer: '/name' }] });
});

test.each(['', '   ', '\u200b', '\u200d', '\u3164', '\u2800', '\u0301'])('%j is blank', (name) => {
  expect(refusalOf(name, '/players/0')).toMatchObject({ code: 'invalid-request', errors: [{ pointer: '/players/0' }] });
});

test.each([
  ['NUL', '\0'],
  ['a line feed', '\n'],
  ['a tab', '\t'],
  ['an escape', '\x1b'],
  ['a bidi override', '\u202e'],
  ['a bidi isolate', '\u2067'],
  ['a line separator', '\u2028'],
  ['a zero-width space', '\u200b'],
  ['a lone surrogate', '\ud83d'],
  ['a stray tag', '\u{e0061}'],
  ['a heap of accents', '\u0301'.repeat(5)],
  ['a heap of accents between joiners', '\u0301\u200d'.repeat(20)],
])('%s is not allowed', (_, inside) => {
  expect(refusalOf(`Ann${inside}e`)).toMatchObject({ code: 'name-not-allowed' });
});

test.each([
  ...list(`
    Dickson, Cassandra, Kshitij, Dick, Fanny, Willy, Wang, Anusha, Scunthorpe, Dick Van Dyke, Hancock, Cockburn, Cox,
    Cummings, Alan Cumming, Salman Butt, Gaylord, Titus, Tito, Hassan, Assad, Nasser, Nazia, Nazir, Harshit, Dikshit,
    Shital, Shittu, Yamashita, Yoshitaka, Fukuda, Ufuk, Phúc, Bích, Nguyễn Thị Dung, Pornchai, Siriporn, Wankhede,
    Slutsky, Sexton, Essex, Penistone, Analise, Ana L., Anu S., Marc Unter, Nigel, Niger, Nigar, Claire, Cláudia,
    Regina, Mona, Kum-Ja, Wong Fuk, O'Brien, Anne-Marie, Søren, Łukasz, Işıl, Siobhán, Oluwaseun, Thandiwe, Kwame,
    Hitesh, Ashit Shah, MrWang, Player 455, Sam717, Bass Master, Therapist, Пётр, Сукарно, Ελένη, محمد, שרה, 王伟, さくら,
    Yong Bum, Bum Suk, Bum-Suk Lee, Kim Bum, YongBum, Dildora, Dildora Karimova, Dildor, Shiting, Wu Shi-Ting, Shi T.,
    Phúc K., Porn Thip, Semen Petrenko, Kike García, Assur, Assmann, De Cock, Dildorbek, Gay, Hoe, Jewel, Eric_Ntini,
    C.Ntini, Marcu$Tan, A&S, T&T, Ana*, Ana*Star, *Ben*, Sam**, Shi*, J@ck, J@zz, C@t, Wh3re, Sh0t, Tom&Jerry, Mia🌸Rose,
    김민준, प्रियंका, தமிழ், สมศักดิ์, ကျော်, 🏴󠁧󠁢󠁳󠁣󠁴󠁿, ❤️, 1️⃣`),
  'علی\u200cرضا',
  'ශ්\u200dරී',
])('%s passes', (name) => {
  expect(checkName(name)).toBe(name.normalize('NFC'));
});

test.each([
  ...list(`
    fuck, FuCk, f u c k, f.u.c.k, fu ck, fu cker, fuuuck, f*ck, fück, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, fuсk, xXfuckerXx, motherfucker99,
    shit, sh1t, $hit, 5h1t99, s h i t, sh it, shiiit, bigshit, ShitLord, shitface, eatmyshit, a55, a s s, dumbass,
    kissmyass, a55h0le, ass_hat, n1gg3r, N.I.G.G.A, b!tch, sonofabitch, cunt, Scunthorpe cunt, Dick Head, Big Dick,
    f@ck, F#CK, f**k, f***, fuc*, f@#k, f_ck, f.ck, f4ck, f💩ck, xXf@ckXx, motherf*cker, sh*t, sh@t, $h*t, sh_t, s**t,
    bigsh*t, b*tch, b@tch, c*nt, cu#t, n*gg*r, a**, a*s, a**hole, p*ssy, p@rn, wh*re, f * c k, Bum, Big Bum, Smelly Bum,
    bumface, Yong Bum shit, dildo, Dildo Rider, Semen, Semen Fuckov, Porn Star, 5️⃣h1️⃣t,
    p3n1s, Hitler, f4gg0t, puta, Scheiße, ХУЙ, μαλάκας, 你是傻逼`),
  'fu\u200dck',
])('%s is refused without being repeated', (name) => {
  const refusal = refusalOf(name);
  expect(refusal).toMatchObject({ code: 'name-not-allowed' });
  expect(refusal.message).not.toContain(name);
});

test.each([
  ['Ada', 'ADA'],
  ['Strauß', 'STRAUSS'],
  ['Νίκος', 'ΝΊΚΟΣ'],
  ['İrem', 'irem'],
])('%s and %s are one name', (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test('accents tell names apart', () => {
  expect(nameKey('Zoë')).not.toBe(nameKey('Zoe'));
});
