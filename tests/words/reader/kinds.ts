/** Model-written lists of each kind: the content, its entries as `inShort` writes them, and any options. */
export const KINDS = {
  'a word, a mark and a note': [
    ['kedi:cat\nelma:apple\nsu:water', 'kedi=cat | elma=apple | su=water'],
    [
      'le pain - bread\nla pomme - apple\nun arc-en-ciel - a rainbow',
      'le pain=bread | la pomme=apple | un arc-en-ciel=a rainbow',
    ],
    ['Baum = tree\nHaus = house\nBuch = book', 'baum=tree | haus=house | buch=book'],
    ['1. perro – dog\n2. gato - cat, tomcat\n3. pez — fish', 'perro=dog | gato=cat, tomcat | pez=fish'],
    ['noon: 12:00, midday\ndusk: late, but not dark', 'noon=12:00, midday | dusk=late, but not dark'],
    ['hund -> dog\nkatt -> cat\nmus\nko -> cow', 'hund=dog | katt=cat | mus | ko=cow'],
    ['My Turkish Homework\nkedi:cat\nsu:water', 'kedi=cat | su=water'],
    ['question: soru\nanswer: cevap', 'question=soru | answer=cevap'],
    ['Word - Meaning\nbrisk - quick\ndwell - live', 'brisk=quick | dwell=live'],
    ['to be, to exist - être\nto have, to own - avoir', 'to be, to exist=être | to have, to own=avoir'],
    [
      'Baum - tree\ngehen - go\nsein - be\n\nHaus - house\nessen - eat',
      'baum=tree | gehen=go | sein=be | haus=house | essen=eat',
    ],
    ['- **brisk**: quick\n- **dwell**: live', 'brisk=quick | dwell=live'],
    [
      'Unit 1: Pets\nkedi: cat\nkuş: bird\nUnit 2: Food\nelma: apple',
      'Unit 1: Pets/kedi=cat | Unit 1: Pets/kuş=bird | Unit 2: Food/elma=apple',
    ],
  ],
  "a flashcard export's own mark": [
    [
      'on thin ice@@@at risk\na tall order@@@hard to do\nin a jam@@@stuck, in trouble',
      'on thin ice=at risk | a tall order=hard to do | in a jam=stuck, in trouble',
    ],
    ['brisk::quick; lively\ndwell::live; stay', 'brisk=quick; lively | dwell=live; stay'],
    ['brisk ## quick\ndwell ## live', 'brisk=quick | dwell=live'],
    ['brisk||quick\ndwell||live', 'brisk=quick | dwell=live'],
    ['#separator:tab\n#html:false\nbrisk\tquick\ndwell\tlive', 'brisk=quick | dwell=live'],
  ],
  'tabs, with notes in the word': [
    [
      'prêter [qch]\tto lend, to loan\nse lever (tôt)\tto get up\ndormir\tto sleep',
      'prêter=to lend, to loan | se lever=to get up | dormir=to sleep',
    ],
    ['(to) run\tcourir\ntake (sth) off\tenlever', 'run=courir | take off=enlever'],
  ],
  'a word and a clue, with no header': [
    ['VELA;DÁ LUZ\nPONTE;CRUZA O RIO\nSINO;TOCA NA TORRE', 'vela=DÁ LUZ | ponte=CRUZA O RIO | sino=TOCA NA TORRE'],
    [
      'harbour,where ships stay\nglacier,slow ice\ndune,a hill of sand',
      'harbour=where ships stay | glacier=slow ice | dune=a hill of sand',
    ],
    ['bread;ψωμί\ngood night;καληνύχτα\nsea;θάλασσα', 'bread=ψωμί | good night=καληνύχτα | sea=θάλασσα'],
    ['bread;ψωμί\nsea;θάλασσα', 'ψωμί=bread | θάλασσα=sea', { language: 'el' }],
    ['cat,猫\ndog,犬', 'cat=猫 | dog=犬'],
    ['fox,red, sly and quick\nowl,a bird, awake at night', 'fox=red, sly and quick | owl=a bird, awake at night'],
    [
      'glacier\nharbour,where ships stay\ndune,a hill of sand',
      'glacier | harbour=where ships stay | dune=a hill of sand',
    ],
    ['Harbour,Where ships stay\nGlacier,Slow ice', 'harbour=Where ships stay | glacier=Slow ice'],
    [
      'Which bird hoots at night?,owl\nWhat do bees make?,honey',
      'owl=Which bird hoots at night? | honey=What do bees make?',
    ],
    ['1,dune,a hill of sand\n2,fjord,a narrow sea inlet', 'dune=a hill of sand | fjord=a narrow sea inlet'],
    ['noun,a naming word\nverb,a doing word', 'noun=a naming word | verb=a doing word'],
    ['answer,a reply\nearly,before the time', 'answer=a reply | early=before the time'],
    [
      'dune,a hill of sand,Land\nfjord,a narrow sea inlet,Sea\ncliff,a wall of rock,Land\nbay,a curve of coast,Sea',
      'Land/dune=a hill of sand | Sea/fjord=a narrow sea inlet | Land/cliff=a wall of rock | Sea/bay=a curve of coast',
    ],
  ],
  'a word and its category in brackets': [
    [
      '[Otter] (Animal)\n[Heron] (Animal)\n[Plum] (Fruit)\n[Pear] (Fruit)',
      'Animal/otter | Animal/heron | Fruit/plum | Fruit/pear',
    ],
    ['[Otter] (Animal)\n[Kettle]\n[Plum] (Fruit)', 'Animal/otter | kettle | Fruit/plum'],
    ['[Sea lion](Animal)\n[Plum](Fruit)', 'Animal/sea lion | Fruit/plum'],
    [
      'otter (Animal)\nheron (Animal)\nplum (Fruit)\npear (Fruit)',
      'Animal/otter | Animal/heron | Fruit/plum | Fruit/pear',
    ],
    ['brisk (quick)\ndwell (to live in)', 'brisk=quick | dwell=to live in'],
  ],
  'headings all through': [
    [
      'Unit 1\nWords with ch\n1.\tchin\n2.\tmuch\nUnit 2\nWords with sh\n1.\tship\n2.\tdish',
      'Words with ch/chin | Words with ch/much | Words with sh/ship | Words with sh/dish',
    ],
    [
      'Unit 1,\nWords with ch,\n1,chin\n2,much\nUnit 2,\nWords with sh,\n1,ship\n2,dish',
      'Words with ch/chin | Words with ch/much | Words with sh/ship | Words with sh/dish',
    ],
    [
      'Unit 1\nWords with ch\nchin\nmuch\nUnit 2\nWords with sh\nship\ndish',
      'Words with ch/chin | Words with ch/much | Words with sh/ship | Words with sh/dish',
    ],
    ['Week 1\nmaple\nbirch\n\nWeek 2\ncedar\nlarch', 'Week 1/maple | Week 1/birch | Week 2/cedar | Week 2/larch'],
    [
      'Viikko 1\nkoivu\nkuusi\nViikko 2\nkettu\nsusi',
      'Viikko 1/koivu | Viikko 1/kuusi | Viikko 2/kettu | Viikko 2/susi',
    ],
    ['Trees\nmaple\nbirch\n\nBirds\nwren\nrobin', 'Trees/maple | Trees/birch | Birds/wren | Birds/robin'],
    ['List A\nmaple\nbirch\nList B\nwren', 'List A/maple | List A/birch | List B/wren'],
    ['Trees:\nmaple\nBirds:\nwren', 'Trees/maple | Birds/wren'],
    ['[Trees]\nmaple\nbirch\n[Birds]\nwren', 'Trees/maple | Trees/birch | Birds/wren'],
    [
      'Week 1\nmaple, birch, ash\nWeek 2\ncedar, larch, elm',
      'Week 1/maple | Week 1/birch | Week 1/ash | Week 2/cedar | Week 2/larch | Week 2/elm',
    ],
    [
      'Trees: oak, ash, elm\nBirds: wren, barn owl, jay',
      'Trees/oak | Trees/ash | Trees/elm | Birds/wren | Birds/barn owl | Birds/jay',
    ],
    ['Word,Clue\nWeek 1,\ndune,sand hill\nWeek 2,\nfjord,inlet', 'Week 1/dune=sand hill | Week 2/fjord=inlet'],
  ],
  'a title in any language': [
    ...[
      'Semaine 3',
      'Spring 2',
      'Spelling Test',
      'Farm Animals',
      'Les meubles de la maison',
      'Dictée 4',
      '3. Woche',
      'Урок 5',
      'Learn these for Friday.',
    ].map((title) => [`${title}\nchaise\nporte\nlampe`, 'chaise | porte | lampe']),
    ['Lernwörter Klasse 3\nIgel\nMond\nBaum', 'igel | mond | baum'],
    ['Spelling Test\nla chaise\nla porte', 'la chaise | la porte'],
    ['Semaine 3\nla chaise\nla porte', 'la chaise | la porte'],
  ],
  'a first line that only looks like a title or header': [
    ...['answer', 'word', 'question', 'sea lion', 'catch 22'].map((first) => [
      `${first}\nearly\nisland`,
      `${first} | early | island`,
    ]),
    ['Answer\nEarly\nIsland', 'answer | early | island'],
    ['New York\nParis\nOslo', 'new york | paris | oslo'],
    ['Apollo 11\nArea 51\nCatch 22', 'apollo 11 | area 51 | catch 22'],
    ['Apollo 11\nLunar Module\nMission Control', 'apollo 11 | lunar module | mission control'],
    ['- fox\n- owl\nelk\n- ant', 'fox | owl | elk | ant'],
  ],
  'the header of a plain list': ['Word', 'words', 'Answer', 'Vocabulary'].map((header) => [
    `${header}\nearly\nisland`,
    'early | island',
  ]),
  'rows of a plain list': [
    ['maple, birch, cedar\nlarch, rowan, aspen', 'maple | birch | cedar | larch | rowan | aspen'],
    [
      'question,answer,maple,birch\ncedar,larch,rowan,aspen',
      'question | answer | maple | birch | cedar | larch | rowan | aspen',
    ],
    ['fox, sea lion, owl,\nelk, ant, bee,\nyak', 'fox | sea lion | owl | elk | ant | bee | yak'],
    ['maple\tbirch\tcedar\nlarch\trowan', 'maple | birch | cedar | larch | rowan'],
    ['Spelling Test\nmaple, birch, cedar', 'maple | birch | cedar'],
    ['French, German, Welsh\nDutch, Polish, Greek', 'french | german | welsh | dutch | polish | greek'],
    ['1.\tchin\t3.\tship\n2.\tmuch\t4.\tdish', 'chin | ship | much | dish'],
  ],
  'languages as the header': [
    ['French,English\nchaise,chair\nporte,door', 'chaise=chair | porte=door', { language: 'fr' }],
    ['French,English\nchaise,chair\nporte,door', 'chair=chaise | door=porte', { language: 'en-GB' }],
    ['French,English\nchaise,chair\nporte,door', 'chaise=chair | porte=door', { language: 'de' }],
    ['French,English\nchaise,chair\nporte,door', 'chaise=chair | porte=door'],
    ['Englisch;Deutsch\nchair;Stuhl\ndoor;Tür', 'stuhl=chair | tür=door', { language: 'de' }],
    ['Japanese,English\n猫,cat\n犬,dog', 'cat=猫 | dog=犬'],
    ['English word,Spanish word\nred,rojo\nblue,azul', 'rojo=red | azul=blue', { language: 'es' }],
    ['English,Maths\nverb,sum\nnoun,angle', 'English/verb | Maths/sum | English/noun | Maths/angle'],
  ],
  "a header in the teacher's own words": [
    [
      'Target word,Example sentence\nearly,We came early\nisland,An island of sand',
      'early=We came early | island=An island of sand',
    ],
    [
      'Vocabulary word,Part of speech,Definition\nbrisk,adjective,quick\ndwell,verb,to live in',
      'brisk=quick | dwell=to live in',
    ],
    ['Year 3 words,Monday,Tuesday\nearly,,\nisland,,', 'early | island'],
    ['Autumn 1,Look,Cover,Write\nearly,,,\nisland,,,', 'early | island'],
    [
      'No.,Example,Key word,Short meaning\n1,Walk briskly,brisk,quick\n2,We dwell here,dwell,live',
      'brisk=quick | dwell=live',
    ],
    ['Animal,What it does\nfox,hunts at night\nbee,makes honey for us', 'fox=hunts at night | bee=makes honey for us'],
    ['Animal,Kind\nfox,mammal\nelk,mammal\nyak,mammal\nowl,bird', 'mammal/fox | mammal/elk | mammal/yak | bird/owl'],
    [
      'Week 1 words,Week 2 words\nmaple,cedar\nbirch,larch',
      'Week 1 words/maple | Week 2 words/cedar | Week 1 words/birch | Week 2 words/larch',
    ],
    ['Word,Hint,Category\nfox,red, sly,Wild\ncow,moos,Farm', 'Wild/fox=red, sly | Farm/cow=moos'],
    ['Front\tBack\nchat\tcat\nchien\tdog', 'chat=cat | chien=dog'],
    ['word,type,origin\nfox,noun,germanic\nrun,verb,norse', 'fox | run'],
    ['Word,Clue\n\nSpelling Bee,\nfox,sly\nowl,wise', 'spelling bee | fox=sly | owl=wise'],
    ['Word,Hint,\nfox,sly,checked\ncow,moos,', 'fox=sly | cow=moos'],
  ],
  'a Markdown table': [
    ['# Colours\n\n| Spanish | English |\n|---|---|\n| rojo | red |\n| azul | blue |', 'rojo=red | azul=blue'],
    [
      'Learn these.\n\nWord | Clue\n:-- | --:\n**pipe** | the sign \\| itself\n`dash` | a line\n\nGood luck',
      'pipe=the sign | itself | dash=a line',
    ],
    ['## Trees\n| Word |\n|---|\n| oak |\n## Birds\n| Word |\n|---|\n| jay |', 'Trees/oak | Birds/jay'],
  ],
  'a Markdown page': [
    [
      '# Lists\n\nUse these in the first term.\n\n## Trees\n- maple\n- birch\n\n## Birds\n- wren',
      'Trees/maple | Trees/birch | Birds/wren',
    ],
    [
      'Trees\n=====\n* maple\n* birch\n\n**Birds**\n1. wren\n\nAsk if you need more, please.',
      'Trees/maple | Trees/birch | Birds/wren',
    ],
    [
      '# Trees\nLearn them by Friday.\nmaple\nbirch\n# Birds\nwren\nrobin',
      'Trees/maple | Trees/birch | Birds/wren | Birds/robin',
    ],
  ],
  'JSON objects': [
    ['{"mots":["chat","lune"]}', 'chat | lune'],
    [
      '{"1":{"Wort":"Igel","Tipp":"hat Stacheln"},"2":{"Wort":"Mond","Tipp":"scheint nachts"}}',
      'igel=hat Stacheln | mond=scheint nachts',
    ],
    [
      '[{"Wort":"Igel","Tipp":"hat Stacheln"},{"Tipp":"scheint nachts","Wort":"Mond"}]',
      'igel=hat Stacheln | mond=scheint nachts',
    ],
    ['[{"id":1,"sana":"siili","vihje":"piikikäs"},{"id":2,"sana":"kuu"}]', 'siili=piikikäs | kuu'],
    [
      '{"name":"Week 1","tags":["easy"],"words":["fox",{"text":"owl","clue":"hoots","category":"Birds"}]}',
      'fox | Birds/owl=hoots',
    ],
    ['{"Trees":["oak"],"Birds":["jay"]}', 'Trees/oak | Birds/jay'],
    ['[{"topic":"Trees","items":["oak"]},{"topic":"Birds","items":["jay"]}]', 'Trees/oak | Birds/jay'],
    ['{"kedi":"cat","su":"water"}', 'kedi=cat | su=water'],
    ['{"und":912,"haus":455}', 'und | haus'],
    ['{"owl":{"hint":"hoots"},"bee":{"hint":"hums"}}', 'owl=hoots | bee=hums'],
    ['[["kedi","cat"],["su","water"]]', 'kedi=cat | su=water'],
    ['{"word":"owl","hint":"hoots"}\n{"word":"bee","hint":"hums"}', 'owl=hoots | bee=hums'],
    ['{"word":"owl","hint":"hoots"}', 'owl=hoots'],
  ],
  'a frequency list': [
    ['und 912\nnicht 870\nhaus 455', 'und | nicht | haus'],
    ['Haus 1,912\nBaum 870\nIgel 45', 'haus | baum | igel'],
    ['word count\nund 912\nnicht 870\nhaus 45', 'und | nicht | haus'],
    ['1 the 0.07\n2 of 0.03\n3 and 0.02', 'the | of | and'],
    ['    912 und\n    870 nicht\n     45 haus', 'und | nicht | haus'],
  ],
  "Hunspell's dictionary": [
    ['3\nladder/SM\nclimb/DGS\nhigh', 'ladder | climb | high'],
    ['3\nHaus/Tpm\nlaufen/12,7\tpo:verb\nhoch po:adj', 'haus | laufen | hoch'],
    ['and/or\nhis/her\nhigh', 'and/or | his/her | high'],
  ],
  "an old Mac's text": [
    [Buffer.from('can\xd5t\rwon\xd5t\rmaple', 'latin1'), "can't | won't | maple"],
    [Buffer.from('\x8ecole\rcaf\x8e\rgar\x8don', 'latin1'), 'école | café | garçon', { language: 'fr' }],
    [Buffer.from('chat\r\n\x8el\x8fve\r\n', 'latin1'), 'chat | élève'],
    [Buffer.from('\xe9cole\rcaf\xe9\rcan\x92t', 'latin1'), "école | café | can't"],
  ],
  'a JSON string': [
    [JSON.stringify('maple\nbirch\ncedar'), 'maple | birch | cedar'],
    [JSON.stringify('Word,Clue\r\nfox,"red, sly"\r\n'), 'fox=red, sly'],
    [JSON.stringify('maple, birch, cedar'), 'maple | birch | cedar'],
    ['"sea lion"', 'sea lion'],
  ],
};
