// Model-written additions and exceptions to the lists of the profanity library. Each word is written once.

interface RudeWords {
  /** The languages whose grids must not spell these words; English counts for every grid. Names have no language. */
  languages: string[];
  /** Also refused in a name, even inside a longer word, so none may be a common part of real names. */
  anywhereInNames?: string[];
  /** Also refused in a name, as whole words. */
  wholeInNames?: string[];
  /** Refused in a name as whole words, but only with their accents: "cono" is a cone. Not for grids. */
  accentedInNames?: string[];
  /** Refused in a name with or without spaces, which are written here as hyphens. Not for grids. */
  phrasesInNames?: string[];
  /** Not added to the check of names, as some of them are real names. */
  gridsOnly?: string[];
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/**
 * A stored challenge deals its grid anew around these, so the words of a released language must not change. A new one
 * goes into an entry without languages, which counts for names alone.
 */
export const RUDE_WORDS: readonly RudeWords[] = [
  {
    languages: ['en'],
    anywhereInNames: words(`
      blowjob fuck phuck cunt nigger nigga faggot bitch whore asshole bullshit shithead cocksuck dickhead cumshot
      dildo wanker`),
    wholeInNames: words(`
      bollocks boobies dicks fck kike kkk milf paedo paki pedo rape raped rapist retarded sexy spic stfu tranny
      wetback wog`),
    gridsOnly: words(`
      anuses bastards bitched bitchier bitchiest bitchy boners brothel brothels buggered buggering buggers bullshits
      bullshitted bullshitting chinks clitoral clitorises cocksuckers condom condoms coons crapped crappier
      crappiest crapping crappy cybersex dago dammit darkie dykes ejaculations erotic erotica erotically eroticism
      fagged faggots fap fart farted farting farts fornicate fornicated fornicates fornicating fornication fuc fuq
      gook gooks gyp gypped hooker hookers incest incestuous kikes masturbated masturbates masturbating masturbation
      molest molestation molested molester molesters molesting molests necrophilia negro nig nympho nymphomania
      nymphomaniac nymphomaniacs orgasmic orgies orgy paedophile pedophile penile penises pimp pimped pimping pimps
      poof pornographer pornographers pornographic prostitute prostituted prostitutes prostituting prostitution
      rapes raping rapists retards sexier sexiest sexily sexiness sexpot sexpots sexting shagged shags shat shittier
      shittiest sluttish slutty smutty sodomite sodomites sodomy spastic spastics spaz squaw squaws testicles titty
      turds twats vaginae vaginal vaginas vulvae wankers wetbacks whorehouse whorehouses whores wop wtf yid`),
  },
  {
    languages: ['fr'],
    wholeInNames: words(`
      connasse encule connard merde putain pute salope bougnoule branler chier conne couille couilles enculer gouine
      nichon nique niquer ntm pétasse putes salaud youpin zob`),
    gridsOnly: words('baise baiser bordel chiotte con cons foutre garce tapette viol'),
  },
  {
    languages: ['es'],
    anywhereInNames: words('gilipollas'),
    wholeInNames: words(`
      joder pendejo cabron maricon mierda puta carajo chinga chingar cojones follar hdp ojete pendeja sudaca verga`),
    gridsOnly: words('coño marica mear paja picha pinche pito teta zorra'),
  },
  {
    languages: ['de'],
    anywhereInNames: words('hurensohn arschloch'),
    wholeInNames: words(`
      ficken scheisse fotze scheiße wichser ficker fickt kanake neger nutte pimmel scheiss scheiß spast titte
      wichsen`),
    gridsOnly: words('bumsen kacken möse tunte vögeln'),
  },
  {
    languages: ['pt'],
    wholeInNames: words(`
      caralho merda porra boceta boquete bosta cuzão foda foder paneleiro piroca pqp punheta viado xoxota`),
    gridsOnly: words('bicha cacete pica xota'),
  },
  {
    languages: ['it'],
    anywhereInNames: words('vaffanculo'),
    wholeInNames: words('cazzo coglione puttana stronzo'),
    gridsOnly: words('cazzi culi pene porno puttane sesso stronzi stupro tetta troie'),
  },
  {
    languages: ['el'],
    wholeInNames: words('γαμώ μαλάκα μαλάκας μουνί πούστης πουτάνα'),
    gridsOnly: words(`
      αρχίδι αρχίδια βυζί βυζιά γαμάω γαμήσου γαμώτο καριόλα καριόλης καύλα κώλο κώλος μαλακία μουνιά πέος πορνό
      πόρνη πούστη πούτσα πούτσος σεξ σκατά σκατό τσούλα χέσε χέζω ψωλή`),
  },
  {
    languages: ['ru'],
    anywhereInNames: words('блять блядь'),
    wholeInNames: words('бля жопа пидор хуи ебать мудак сука'),
    gridsOnly: words(`
      гандон говно еба ебал ебло ебу жид залупа манда муда пидар срать ссать суки трах хач хер хуе хуя чмо чурка`),
  },
  {
    languages: ['fr', 'pt'],
    wholeInNames: words('fdp'),
  },
  {
    languages: ['es', 'pt'],
    wholeInNames: words('puto'),
    gridsOnly: words('cagar'),
  },
  {
    languages: ['ar'],
    anywhereInNames: words('شرموط شراميط منيوك متناك'),
    wholeInNames: words(`
      كس كسك كسها كسم كسمك كسامك كسختك كساختك زب زبي زبك طيز طيزك طيزي طيزها نيك انيك انيكك نيكني منيك منايك قحبة
      قحاب عاهر عاهرة عاهرات عرص معرص خول خولات لوطي لواط سحاقية مخنث ديوث خرا خرية سكس سكسي بظر ايري زنجي شرموطة
      منيوكة متناكة`),
    phrasesInNames: words(`
      ابن-الكلب ابن-كلب بنت-الكلب بنت-كلب ولد-الكلب ابن-الحرام ابن-حرام ولد-الحرام ابن-الزنا ابن-الوسخة يا-كلب
      يا-كلبة يا-حمار يا-حمارة يلعن-ابوك يلعن-امك يلعن-دينك`),
    gridsOnly: words(`
      أحمق اير بز بزاز بول تفو ثدي جحش جنس حقير حمار خراء خصية خنزير دعارة زاني زانية زامل زبر زق زنا سافل شاذ شخاخ
      ضراط طز عبيط غبي فاجرة قذر قواد كافر كلب كلبة لعنة مؤخرة متخلف ملعون مومس نازي نجس نكح وسخ وغد يلعن`),
  },
  {
    languages: ['he'],
    gridsOnly: words(`
      אידיוט אנס אונס ביצים בולבול בנזונה דביל דפוק הומו זבל זונה זונות זיון זין זיין זיינתי חרא חרבן חרמן טמבל ישבן
      כוס כוסאמק כוסית כושי כלבה כסאמק לזיין לסבית מזדיין מטומטם ממזר מניאק מפגר מציצה מתרומם נאצי סקס ערבוש ערס פאק
      פות פורנו פין פיפי ציצי קוקסינל קקי שיט שמוק שרמוטה תזדיין תחת`),
  },
  {
    languages: ['hi'],
    wholeInNames: words('चूतिया मादरचोद'),
    gridsOnly: words(`
      कमीना कमीनी कमीने कुतिया कुत्ता गधा गांड गांडू गाण्ड चमार चिंकी चुदाई चुतिया चूची चूत चूतड़ चोद चोदना चोदा
      चोदू छक्का छिनाल झांट झाटू टट्टी टट्टे पाद पेशाब पोर्न बलात्कार बहनचोद बुर बेटीचोद भंगी भड़वा भड़वे भेनचोद
      भोसड़ा भोसड़ी मुठ मूत योनि रंडी रण्डी रांड लंड लण्ड लवड़ा लुंड लोड़ा लौड़ा लौड़े वेश्या साला साली सुअर सूअर
      सेक्स हरामज़ादा हरामी हिजड़ा`),
  },
  {
    languages: ['ja'],
    anywhereInNames: words('ちんこ まんこ'),
    gridsOnly: words(`
      あほ いんぽ うざい うんこ うんち えっち えろ おかま おっぱい おなにー おめこ かす かたわ がいじ きちがい きもい きんたま くず くそ くたばれ けつ ころす しっこ しね すけべ せっくす ちかん ちくび
      ちび ちょん ちんちん ちんぽ つんぼ でぶ どじん ばいた ばか はげ ぱいずり ふぇら ぶす へんたい ぼけ ぼっき ほも まぬけ めくら やりちん れいぷ れず`),
  },
  {
    languages: ['ko'],
    anywhereInNames: words('씨발 개새끼'),
    gridsOnly: words(`
      개년 개놈 걸레 고추 꺼져 꼴통 니미 닥쳐 뒤져 등신 똥개 똥꼬 멍청이 미친년 미친놈 바보 병신 보지 븅신 빙신 새끼 성교 섹스 시발 시팔 썅 쌍년 씨바 씹 애미 애비 엿먹어 자살 자지 젖 존나
      졸라 좆 좇 죽어 지랄 찐따 창녀 창놈 호구`),
  },
  {
    languages: [],
    anywhereInNames: words(`
      fvck arsehole shithole dickface bigdick mydick handjob masturbat pornhub pedophil paedophil hitler siegheil
      hijodeputa пизд 傻逼 操你妈 操你媽 肏`),
    wholeInNames: words('kurwa chuj orospu bhenchod chutiya madarchod'),
  },
  {
    // Spanish
    languages: [],
    anywhereInNames: words(`
      hijueputa hijoputa hijaputa putamadre comemierda conchatumadre conchetumadre chupapolla`),
    wholeInNames: words(`
      putas putos putita putito elputo mierdas cabrona cabrones pendejos pendejas pendejada maricones mariconazo
      jodete jodido jodida culo culos culero culera culiao culiado lameculos vergas chingada chingado chingate
      mamaguevo mamahuevo mamaverga malparido malparida gonorrea pelotudo pelotuda boludo boluda tetas tetona pajero
      pajillero soplapollas gilipolla ctm ptm`),
    accentedInNames: words('coño coños'),
    phrasesInNames: words(`
      concha-tu-madre concha-de-tu-madre concha-su-madre chupame-la-polla chupa-mi-polla me-cago-en hija-de-puta
      hijo-de-perra`),
  },
  {
    // Portuguese
    languages: [],
    anywhereInNames: words('filhodaputa filhadaputa putaquepariu'),
    wholeInNames: words(`
      krl vsf vtnc caralhos merdas putinha putaria fodase fodido fodida fuder fudido fudida buceta bucetas bucetinha
      xereca xochota punheteiro siririca arrombado arrombada viadinho viadao cabrao vadia colhoes esporra pirocudo`),
    phrasesInNames: words(`
      vai-tomar-no-cu tomar-no-cu toma-no-cu pau-no-cu olho-do-cu vai-se-foder vai-se-fuder chupa-meu-pau`),
  },
  {
    // French
    languages: [],
    anywhereInNames: words('filsdepute niquetamere'),
    wholeInNames: words(`
      cul connards connasses conard conasse salecon salopes salopard enculee encules enfoire enfoiree merdeux
      merdeuse emmerde branleur branleuse branlette pouffiasse poufiasse nichons tarlouze negresse bamboula batard
      teub`),
    accentedInNames: words('pédé pédés'),
    phrasesInNames: words(`
      ta-gueule gros-con petit-con pauvre-con espece-de-con trou-du-cul va-te-faire-foutre suce-ma-bite ma-bite
      grosse-bite`),
  },
  {
    // German
    languages: [],
    anywhereInNames: words('schwuchtel schwanzlutscher missgeburt'),
    wholeInNames: words(`
      arsch arschgesicht arschgeige arschficker arschkriecher arschlecker arschlocher scheisser scheisskerl
      scheißkerl gefickt fotzen votze hure hurentochter huso nutten schlampe schlampen wixer wixxer spasti kanacke
      titten drecksau mistkerl miststuck kackbratze kackwurst judensau mißgeburt`),
    accentedInNames: words('möse mösen'),
    phrasesInNames: words(`
      fick-dich fick-deine-mutter verpiss-dich halt-die-fresse halts-maul leck-mich-am-arsch`),
  },
  {
    // Arabic in Latin letters. ʿ is the ayn, which is typed as 3.
    languages: [],
    anywhereInNames: words('sharmout sharmoot sharmuta charmout'),
    wholeInNames: words(`
      sharmota kahba qahba gahba kahbe manyouk manyook manyuk metnak mitnak metnaka mutanak khawal zebi zebbi zobi
      teezak tizak ʿars mʿars mʿaras`),
    phrasesInNames: words(`
      kos-omak kos-omk kos-omek kos-ommak kos-omik kos-okhtak kus-omak kus-umak kus-ummak kus-emek kus-ukhtak
      kuss-ummak koss-omak kes-emak kess-emmak kess-ikhtak kiss-ummak nik-omok nik-ommok nik-mok ya-khara kol-khara
      kul-khara ibn-kalb ibn-el-kalb ibn-al-kalb ya-kalb ya-hmar`),
  },
];

/** In the library's English list, but everyday words. */
export const HARMLESS = words('balls bloody butt butts cox flange muff pawn snatch willies');

/** In the library's English list, but with an everyday meaning that a child may well find in a grid. */
export const ALLOWED_IN_DICTIONARY = [
  ...HARMLESS,
  ...words('bestial breasts dogging hoes prick pricks rimming screwing'),
];

/** Words that are often joined to a rude one. They tell "bigshit" from Harshit, Yamashita and Kshitij. */
export const AFFIXES = words(`
  bag big boy dog dumb eat eater face fat girl head hole holy horse hot huge kid king kiss lick licker lord lover man
  master mr my of off piece stain star suck sucker super the ur wipe xx xxx you your`);

/** Likewise, but only before it: at the end they would make زبال, a dustman. */
export const PREFIXES = words(`
  drecks dumme gran gros grosse petite pinche sale ال يا ابن بنت ولد ابو كل`);
