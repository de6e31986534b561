// Model-written additions and exceptions to the lists of the profanity library. Each word is written once.

interface RudeWords {
  /** The languages whose grids must not spell these words; English counts for every grid. Names have no language. */
  languages: string[];
  /** Also refused in a name, even inside a longer word, so none may be a common part of real names. */
  anywhereInNames?: string[];
  /** Also refused in a name, as whole words. */
  wholeInNames?: string[];
  /** Not added to the check of names, as some of them are real names. */
  gridsOnly?: string[];
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Challenges of release 1.0.0 place their words by these, so a language's new words go into `NOT_BY_CHANCE`. */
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
    wholeInNames: words('connasse encule connard merde putain pute salope'),
    gridsOnly: words(`
      baise baiser bordel bougnoule branler chier chiotte con conne cons couille couilles enculer foutre garce
      gouine nichon nique niquer ntm pétasse putes salaud tapette viol youpin zob`),
  },
  {
    languages: ['es'],
    anywhereInNames: words('gilipollas'),
    wholeInNames: words('joder pendejo cabron maricon mierda puta'),
    gridsOnly: words(`
      carajo chinga chingar cojones coño follar hdp marica mear ojete paja pendeja picha pinche pito sudaca teta
      verga zorra`),
  },
  {
    languages: ['de'],
    anywhereInNames: words('hurensohn arschloch'),
    wholeInNames: words('ficken scheisse fotze scheiße wichser'),
    gridsOnly: words(`
      bumsen ficker fickt kacken kanake möse neger nutte pimmel scheiss scheiß spast titte tunte vögeln wichsen`),
  },
  {
    languages: ['pt'],
    wholeInNames: words('caralho merda porra'),
    gridsOnly: words(`
      bicha boceta boquete bosta cacete cuzão foda foder paneleiro pica piroca pqp punheta viado xota xoxota`),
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
    gridsOnly: words('fdp'),
  },
  {
    languages: ['es', 'pt'],
    wholeInNames: words('puto'),
    gridsOnly: words('cagar'),
  },
  {
    languages: [],
    anywhereInNames: words(`
      fvck arsehole shithole dickface bigdick mydick handjob masturbat pornhub pedophil paedophil hitler siegheil
      hijodeputa пизд 傻逼 操你妈 操你媽 肏 씨발 개새끼 ちんこ まんこ`),
    wholeInNames: words('kurwa chuj orospu bhenchod chutiya madarchod شرموطة चूतिया मादरचोद'),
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
