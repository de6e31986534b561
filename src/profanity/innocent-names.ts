// Model-written: the real names and harmless words that the check of names would otherwise refuse.
import { HARMLESS, words } from './list';

/** In the library's English list, but allowed wherever they stand. */
export const ALLOWED_IN_NAMES = [
  ...HARMLESS,
  ...words(`
    cipa cok cumming dick dink dinks fanny fook fuk fuks fux gaylord hoar hoare hoer hore kock kum kummer lust nob
    pron shiting wang willy`),
];

function anyOf(text: string): string {
  return `(?:${words(text).join('|')})`;
}

const KOREAN = anyOf(`
  ahn bae baek byung chan chang cho choi chul chung dae dong eun gi gyu ha hae han hee ho hong hoon hwa hwan hwang hyo
  hyuk hyun hyung il jae jang jeong ji jin jong joo joon ju jun jung kang kee keun ki kim kwan kwang kwon kyoo kyu kyung
  lee lim min moon myung nam park sang seo seok seong seung shik shin sik soo soon su suk sun sung tae won woo yeon yong
  yoo yoon young yun`);
const THAI = anyOf('chai kamol nattha patcha pimol rat siri supa tana thep thip tip wan');

/** A word that is innocent only next to `company`. That is matched by a lookaround, so it is still checked itself. */
function beside(word: string, company: string): string[] {
  return [`\\b${word}(?=[ -]?${company}\\b)`, `(?<=\\b${company}[ -]?)${word}\\b`];
}

/** `\b` knows only Latin letters. The word is written as `plain` leaves it. */
function arabic(word: string): string {
  return `(?<![ء-ي])${word}(?![ء-ي])`;
}

const PHRASES = [
  ...words(`
    scunthorpe starchier therapist wankerl whitler j@zz dildor(?:a|bek|\\b) \\bassur\\b
    \\bassmann\\b \\bcockman\\b \\btitman\\b`),
  'van ?dyke',
  'maine ?coon',
  'blue tit\\b',
  'cum laude',
  '\\bde cock\\b',
  '\\buranus\\b',
  '\\bpique[ -]?niquer?\\b',
  '\\bcul[ -]de[ -]sac\\b',
  '\\ben retard\\b',
  '\\bfromage rape\\b',
  // Alex, Yannick and couscous.
  ...words('الكس يانيك (?:ال)?كسكس').map(arabic),
  // In Persian these two mean "person" and "good".
  arabic('(?:هيچ|هر|ان|همه) ?كس'),
  arabic('نيك(?= (?:نژاد|نام|پور|زاد|بخت|منش|فر|بين|خواه|پي|چهر))'),
  ...beside('bum', KOREAN),
  ...beside('porn', THAI),
  // A given name before a surname or its initial.
  '\\bsemen(?= [a-z]+(?:ko|[oe]v|[cy]h?uk|sk[iy]+)\\b)',
  '\\bkike(?= (?:[a-z]{3,}ez|garcia)\\b)',
  '\\bphuc(?= k\\b)',
  '\\bshi(?= t\\.)',
];

/** Innocent, although they hold a refused word. For text without accents. */
export const INNOCENT_PHRASES = new RegExp(PHRASES.join('|'), 'gi');
