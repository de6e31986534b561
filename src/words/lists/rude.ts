/** What the profanity library lacks, by language. Model-written; words are separated by white space. */
export const MORE_RUDE_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    en: `
      anuses bastards bitched bitchier bitchiest bitchy blowjob bollocks boners boobies brothel brothels buggered
      buggering buggers bullshits bullshitted bullshitting chinks clitoral clitorises cocksuckers condom condoms coons
      crapped crappier crappiest crapping crappy cybersex dago dammit darkie dicks dykes ejaculations erotic erotica
      erotically eroticism fagged faggots fap fart farted farting farts fck fornicate fornicated fornicates fornicating
      fornication fuc fuq gook gooks gyp gypped hooker hookers incest incestuous kike kikes kkk masturbated masturbates
      masturbating masturbation milf molest molestation molested molester molesters molesting molests necrophilia negro
      nig nympho nymphomania nymphomaniac nymphomaniacs orgasmic orgies orgy paedo paedophile paki pedo pedophile penile
      penises pimp pimped pimping pimps poof pornographer pornographers pornographic prostitute prostituted prostitutes
      prostituting prostitution rape raped rapes raping rapist rapists retarded retards sexier sexiest sexily sexiness
      sexpot sexpots sexting sexy shagged shags shat shittier shittiest sluttish slutty smutty sodomite sodomites sodomy
      spastic spastics spaz spic squaw squaws stfu testicles titty tranny turds twats vaginae vaginal vaginas vulvae
      wankers wetback wetbacks whorehouse whorehouses whores wog wop wtf yid`,
    fr: `
      baise baiser bordel bougnoule branler chier chiotte con conne connasse cons couille couilles encule enculer fdp
      foutre garce gouine nichon nique niquer ntm pétasse putes salaud tapette viol youpin zob`,
    es: `
      cagar carajo chinga chingar cojones coño follar gilipollas hdp joder marica mear ojete paja pendeja pendejo picha
      pinche pito puto sudaca teta verga zorra`,
    de: `
      bumsen ficken ficker fickt hurensohn kacken kanake möse neger nutte pimmel scheiss scheisse scheiß spast titte
      tunte vögeln wichsen`,
    pt: `
      bicha boceta boquete bosta cacete cagar cuzão fdp foda foder paneleiro pica piroca pqp punheta puto viado xota
      xoxota`,
    it: `cazzi culi negro pene porno puttane sesso stronzi stupro tetta troie`,
    el: `
      αρχίδι αρχίδια βυζί βυζιά γαμάω γαμήσου γαμώ γαμώτο καριόλα καριόλης καύλα κώλο κώλος μαλάκα μαλάκας μαλακία
      μουνί μουνιά πέος πορνό πόρνη πούστη πούστης πουτάνα πούτσα πούτσος σεξ σκατά σκατό τσούλα χέσε χέζω ψωλή`,
    ru: `
      бля блять гандон говно еба ебал ебло ебу жид жопа залупа манда муда пидор пидар срать ссать суки трах хач хер хуе
      хуи хуя чмо чурка`,
  }),
);

/** In the library's English list, but with an everyday meaning that a child may well find in a grid. */
export const INNOCENT_WORDS: ReadonlySet<string> = new Set(
  `balls bestial bloody breasts butt butts cox dogging flange hoes muff pawn prick pricks rimming screwing snatch
  willies`.split(/\s+/),
);
