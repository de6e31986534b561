// Model-written additions and exceptions to the profanity library's English list. Its other lists are not used for
// names: they hold Claire, Cláudia, Regina and many everyday words.

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Refused even inside a longer word, so nothing here may be a common part of real names. */
export const WORST = words(`
  fuck fvck phuck cunt nigger nigga faggot bitch whore asshole arsehole bullshit shithead shithole cocksuck dickhead
  dickface bigdick mydick blowjob handjob cumshot dildo masturbat pornhub pedophil paedophil wanker hitler siegheil
  arschloch hurensohn vaffanculo hijodeputa gilipollas пизд блядь блять 傻逼 操你妈 操你媽 肏 씨발 개새끼 ちんこ まんこ`);

/** Refused as whole words only. */
export const MORE_OBSCENE = words(`
  bollocks boobies dicks fck kike kkk milf paedo paki pedo rape raped rapist retarded sexy spic stfu tranny wetback wog
  connard connasse encule enculé merde putain pute salope cabron joder maricon mierda pendejo puta puto ficken fotze
  scheisse scheiße wichser caralho merda porra cazzo coglione puttana stronzo kurwa chuj orospu bhenchod chutiya
  madarchod бля ебать жопа мудак пидор сука хуй γαμω μαλακα μαλακας μουνι πουστης πουτανα شرموطة चूतिया मादरचोद`);

/** In the library's list, but real names or harmless words. */
export const ALLOWED = words(`
  balls bloody butt butts cipa cok cox cumming dick dink dinks fanny flange fook fuk fuks fux gaylord hoar hoare hoer
  hore kock kum kummer lust muff nob pawn pron snatch wang willies willy`);

/** Innocent, although they hold a refused word. */
export const INNOCENT_PHRASES = /scunthorpe|therapist|van ?dyke|maine ?coon|wankerl|whitler|blue tit\b|cum laude/gi;

/** What gets glued to a rude word. They tell "bigshit" from Harshit, Yamashita and Kshitij. */
export const GLUED = words(`
  bag big boy dog dumb eat eater face fat girl head hole holy horse hot huge kid king kiss lick licker lord lover man
  master mr my of off piece stain star suck sucker super the ur wipe xx xxx you your`);
