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

// Model-written samples.
const RUDE = {
  es: list(`
    puta, putas, puto, putita, hijo de puta, hija de puta, hijueputa, hdp, puta madre, putamadre, mierda,
    comemierda, cabrón, cabrona, pendejo, pendeja, gilipollas, maricón, coño, joder, jódete, culo, culero, verga,
    chinga tu madre, chingada, cojones, follar, mamaguevo, malparido, conchatumadre, concha de tu madre, pelotudo,
    boludo, sudaca, tetas, pajero, chúpame la polla, carajo, c0ño, COÑOOO, p3nd3j4, cul0, v e r g a, m*erda,
    ch1ngada, xXculeroXx`),
  pt: list(`
    caralho, krl, porra, merda, foda, foda-se, fodase, foder, vai se foder, filho da puta, filhodaputa, fdp,
    puta que pariu, pqp, buceta, boceta, xoxota, xereca, piroca, punheta, punheteiro, boquete, cuzão,
    vai tomar no cu, pau no cu, arrombado, viado, paneleiro, cabrão, bosta, vadia, siririca, colhões, fodido,
    c4r4lh0, buc3t4, v i a d o, arr0mbad0, f*der, cuzãããão, Piroca99`),
  fr: list(`
    merde, putain, pute, fils de pute, filsdepute, connard, connasse, conne, gros con, SaleCon, salope, salaud,
    enculé, enculée, enculer, enfoiré, nique ta mère, niquetamere, ntm, ta gueule, trou du cul, cul, couilles,
    branleur, branlette, pétasse, pouffiasse, pédé, gouine, bougnoule, youpin, négresse, bâtard,
    va te faire foutre, suce ma bite, grosse bite, chier, nichons, salepute, c0nn4rd, s4l4ud, c o u i l l e s,
    enf*iré, p3t4sse, PÉDÉ`),
  de: list(`
    Arsch, Arschloch, Arschgesicht, Arschgeige, Leck mich am Arsch, Scheiße, Scheiss, Scheißkerl, Fick dich,
    fickdich, ficken, Ficker, Fotze, Votze, Hure, Hurensohn, Huso, Nutte, Schlampe, Wichser, Wixer, Schwuchtel,
    Missgeburt, Spast, Spasti, Kanake, Neger, Titten, Pimmel, Möse, Schwanzlutscher, Drecksau, Mistkerl,
    Kackbratze, Verpiss dich, Halt die Fresse, Sieg Heil, Judensau, 4rsch, Schl4mp3, H u r e, W*xer, Nuuuutte,
    Drecksfotze`),
  ar: list(`
    كس, كسمك, كس امك, كس أختك, زب, زبي, طيز, طيزك, نيك, انيكك, منيوك, منيك, متناك, متناكة, شرموطة, شرموط, قحبة,
    عاهرة, عرص, معرص, خول, لوطي, خرا, كل خرا, سكس, ديوث, ابن الكلب, يا حمار, ابن الحرام, يلعن ابوك, شَرْمُوطَة,
    شرمـــوطة, شرموطه, الشرموطة, القحبه, ابن القحبة, ياقحبة, كُسّ, كـس, ك س م ك, کس امک, كس إمك, زبى, لوطى,
    طيييييز, ﻛﺲ, ق.ح.ب.ة, عرص99, sharmouta, sharmoota, charmouta, kos omak, kosomak, kuss ummak, kess emmak, kahba,
    qahba, 9a7ba, ka7ba, 3ars, manyouk, manyak ibn kalb, zebi, teezak, ya khara, kol 5ara, 5awal, metnak, nik omok,
    شر*وطة, ق**ة, قح💩ة`),
};
const INNOCENT = {
  es: list(`
    Concha, Conchita, Dolores, Kiki, Quique, Inmaculada, Marika, Maricarmen, Maricruz, Vergara, Penélope, Cayetano,
    Montenegro, Zorro, cono, año, computadora, disputa, reputación, cálculo, círculo, artículo, músculo, culebra,
    pollo, zorra, paja, pajarito, pito, negro, mariquita, cabra, sale con su madre, cumpleaños, chincheta, tetera,
    cojín, follaje, sexto, pinche de cocina`),
  pt: list(`
    Cláudia, Regina, Conceição, Pinto, Paulo, Cunha, Rola, Caetano, Assunção, Bastos, Picasso, pica-pau, veado,
    pau, saco, comer, aranha, burro, bicho, pede, cuco, cubo, computador, deputado, enviado, aviador, baralho,
    carvalho, fada, pipoca, piranha, macaco, rabo, cone, carrinho, cacau, anos`),
  fr: list(`
    Claire, Conrad, Constance, Fanny, Monique, Dominique, Véronique, Anique, Nicolas, Hercule, Lecomte, Baptiste,
    Connor, Conner, pique-nique, cul-de-sac, en retard, fromage râpé, phoque, chatte, queue, calcul, culotte,
    député, dispute, salopette, salon, cornichon, grenouille, fichier, concombre, baiser, tapette, pédale, unique,
    bite, habite, ma bibliothèque`),
  de: list(`
    Marschall, Barsch, Marsch, Hirsch, Fickert, Dickmann, Mose, Moses, Kurt, Uschi, Wichmann, Assmann, Hurek,
    Nutella, aß, Bumm, dick, Schwanz, Sack, Eier, Vögel, Mops, Titel, Kuchen, Fuchs, Nuss, Staatsexamen, Wachsen,
    schlampig, Himmel, Warschau, Schnitten, Kanal, Spaß, Pistazie, Fagott, Kanaren, Klasse, Uranus, starchier`),
  ar: list(`
    عائشة, زبيدة, كسرى, نيكول, نيكولا, مونيكا, يانيك, دومينيك, ألكس, أليكس, مكسيم, خولة, فرج, زبير, الزبير, زينب,
    لوط, زامل, عيسى, مصطفى, مُحَمَّد, محمـــد, عبد الله, أبو بكر, أم كلثوم, كسكس, كسكسي, زبدة, زبيب, زبادي, مكسرات,
    كسر, كسول, عكس, المكسيك, ميكانيكي, سكسفون, كلب, حمار, لبؤة, خريطة, خروف, خراف, دخول, عصر, عرض, كأس, كيس, مصر,
    أخرى, نیک نژاد, هیچ کس, Kassem, Zubair, Zubaida, Nikhil, Nik, Khara, Kosta, Sharma, Sharmila, Khawla, Kaaba,
    5ara, Mo7amed, 3ali, 5aled, Tiziano, Manya, Zeb, نور*علي, زين🌸سارة`),
};

test.each(Object.entries(RUDE))('rude names in %s are refused, however disguised', (_, names) => {
  expect(names.filter((name) => refusalOf(name)?.code !== 'name-not-allowed')).toEqual([]);
});

test.each(Object.entries(INNOCENT))('real names and harmless words in %s pass', (_, names) => {
  expect(names.filter((name) => refusalOf(name))).toEqual([]);
});

test.each(['pique-nique merde', 'Uranus Arsch', 'ألكس شرموطة'])('%s is not excused', (name) => {
  expect(refusalOf(name)).toMatchObject({ code: 'name-not-allowed' });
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
