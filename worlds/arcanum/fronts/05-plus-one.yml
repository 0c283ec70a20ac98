# yaml-language-server: $schema=../../world.schema.json
armies:
  plus-one:
    works:
      text:
        en: See one off, and the rest think of going.
        ru: Проводишь одного — засобираются все.
        bg: Изпратиш ли един, всички се надигат.
      traits: { on: kill, to: all, effects: { harm: 70% } }
    fails:
      text:
        en: The drowned do not bleed. They drip.
        ru: Из утопленников течёт только вода.
        bg: Удавниците не кървят, а капят.
      traits: { falter: 60%, with: wound }
    relics: [vultures-feather, gunpowder-snuff, indoor-firework, jack-in-the-box]
    small: 93%
    commander:
      name: { en: The Front Steps, ru: Парадное крыльцо, bg: Парадният вход }
      description:
        en: The invitation says "and guest". It does not say when to stop.
        ru: В приглашении сказано «со спутниками». Со сколькими, не сказано.
        bg: В поканата пише «с придружител». Не пише докога.
      leader: tide-of-honour
      escorts: [drowned-cousin, drowned-page]
    outposts:
      cravat-strand:
        name: { en: The Strand, ru: Коса, bg: Брегът }
        description:
          en: They wring themselves out here. It is hard to put your back into it on wet stones.
          ru: Здесь они выжимают одежду. На мокрых камнях толком не размахнёшься.
          bg: Тук си изстискват дрехите. На мокри камъни не можеш да замахнеш.
        leader: early-guest
        power: { offence: 95% }
        boon: { traits: { on: kill, effects: { shield: 8% } } }
        taken:
          en: Whoever sees a guest off is handed a dry towel.
          ru: Каждому, кто проводит гостя, выдают сухое полотенце.
          bg: Който изпрати гост, получава суха кърпа.
      wet-cloakroom:
        name: { en: The Cloakroom, ru: Гардероб, bg: Гардеробът }
        description:
          en: Every guest hands you a wet coat. It is hard to gesture under forty.
          ru: Каждый гость суёт тебе мокрое пальто. Под сорока особо не поколдуешь.
          bg: Всеки гост ти връчва мокро палто. Под четирийсет трудно се магьосва.
        leader: drowned-chaperone
        escorts: [drowned-cousin, drowned-page]
        power: { traits: { falter: 10%, with: spell } }
        boon: { traits: { on: kill, times: 1, effects: recall } }
        taken:
          en: The first to leave always forgets something useful.
          ru: Кто уходит первым, непременно забывает что-нибудь полезное.
          bg: Който си тръгне пръв, все забравя нещо полезно.
      turned-signposts:
        name: { en: The Signposts, ru: Указатели, bg: Табелите }
        description:
          en: They point the right way, so the Commodore has found the house.
          ru: Они показывают верную дорогу, так что коммодор нашёл дом.
          bg: Сочат вярната посока и комодорът е намерил къщата.
        leader: lost-admiral
        escorts: [drowned-bore, drowned-page]
        power: { joins: drowned-bore }
        boon: { traits: { on: plain, if: outnumbered, to: all, effects: { harm: 60% } } }
        taken:
          en: Point one guest the wrong way, and the whole party drifts after him.
          ru: Укажи одному не туда, и за ним потянется вся компания.
          bg: Упътиш ли един накриво, цялата компания се повлича след него.
      stretched-soup:
        name: { en: The Soup Tureen, ru: Супница, bg: Супникът }
        description:
          en: They have got at the soup, and the household is living on the smell.
          ru: Они добрались до супа, и домашним остался один запах.
          bg: Докопали са супата и за домашните остава миризмата.
        leader: drowned-gourmand
        escorts: drowned-cousin
        power: { health: 85% }
        boon: { traits: { uses: 1, of: heal } }
        taken:
          en: There is a second helping. It has been stretched with a good deal of sea.
          ru: Есть добавка. Правда, разбавляли её морем.
          bg: Има допълнително. Вярно, разредено е с доста море.
      harbour-clock:
        name: { en: The Harbour Clock, ru: Портовые часы, bg: Часовникът на кея }
        description:
          en: It keeps excellent time, and nobody stops to chat who knows that he is due.
          ru: Они идут точно, а гостя, который спешит, разговором не задержишь.
          bg: Върви точно, а гост, който бърза, с приказки не се задържа.
        leader: drowned-toastmaster
        power: { offence: 80% }
        boon: { rounds: 1 }
        taken:
          en: It has been put back. The guests, being early, wait to be asked in.
          ru: Стрелки отвели назад. Гости решили, что рано, и ждут у дверей.
          bg: Върнахме стрелките. Гостите решиха, че са подранили, и чакат.

monsters:
  tide-of-honour:
    name: { en: The Night Tide, ru: Ночной прилив, bg: Нощният прилив }
    description:
      en: The guest of honour. Brings another guest every second round.
      ru: Почётный гость. Каждый второй раунд приводит ещё кого-нибудь.
      bg: Почетният гост. На всеки втори рунд води още някого.
    icon: big-wave
    kind: elemental
    boss: yes
    health: 19500
    offence: 138
    defence: 10
    traits: { on: round, every: 2, effects: { summon: somebodys-guest, most: 2 } }
    pattern: [strike, strike, damp-embrace]
    phases:
      - below: 67%
        say:
          en: It has reached the doormat, and would like to say a few words.
          ru: Он добрался до половика и хотел бы сказать пару слов.
          bg: Стигна до изтривалката и би искал да каже две думи.
        pattern: [strike, absent-friends, strike, damp-embrace]
      - below: 34%
        say:
          en: It is nearly midnight. The guests have stopped waiting to be introduced.
          ru: Скоро полночь. Гости уже не ждут, пока их представят.
          bg: Наближава полунощ. Гостите вече не чакат да ги представят.
        effects: { summon: somebodys-guest, most: 2 }
        pattern: [strike, damp-embrace, strike]
  somebodys-guest:
    name: { en: And Guest, ru: Спутник, bg: Придружител }
    icon: drowning
    kind: undead
    health: 130
    offence: 115
    defence: 0
  drowned-cousin:
    name: { en: Distant Cousin, ru: Дальний кузен, bg: Далечен братовчед }
    icon: top-hat
    kind: undead
    health: 330
    offence: 110
    defence: 0
    pattern: [strike, may-i-present, strike]
  drowned-page:
    name: { en: Cabin Boy, ru: Юнга, bg: Юнга }
    icon: sailboat
    kind: undead
    health: 190
    offence: 110
    defence: 0
  drowned-bore:
    name: { en: The Commodore, ru: Коммодор, bg: Комодорът }
    description:
      en: Steps in front of plain blows, and hardly notices any blow.
      ru: Принимает простые удары за других и почти их не замечает.
      bg: Поема простите удари вместо другите и почти не ги усеща.
    icon: captain-hat-profile
    kind: undead
    shields: yes
    health: 450
    offence: 155
    defence: 70
    traits: { resist: 20% }
  early-guest:
    name: { en: The Early Guest, ru: Ранний гость, bg: Подранилият гост }
    description:
      en: Came alone, but knows everybody. A spell cuts an introduction short.
      ru: Пришёл один, но знает всех. Заклинание прервёт знакомство.
      bg: Дошъл е сам, но познава всички. Заклинание спира запознанството.
    icon: bow-tie
    kind: undead
    health: 2740
    offence: 200
    defence: 10
    pattern: [wrung-cravat, you-must-meet]
  drowned-chaperone:
    name: { en: The Chaperone, ru: Дуэнья, bg: Гувернантката }
    description:
      en: Flies into a rage whenever one of her party is seen off.
      ru: Впадает в ярость, когда выпроваживают кого-то из её спутников.
      bg: Побеснява, щом отпратят някого от компанията ѝ.
    icon: ample-dress
    kind: undead
    health: 4030
    offence: 145
    defence: 10
    traits: { on: mourn, effects: { rage: 60%, rounds: 1 } }
    pattern: [strike, damp-embrace, strike]
  lost-admiral:
    name: { en: The Lost Admiral, ru: Заплутавший адмирал, bg: Изгубеният адмирал }
    description:
      en: His salute hits everybody, his own party too.
      ru: Его салют достаётся всем, и своим тоже.
      bg: Салютът му уцелва всички, и своите също.
    icon: ship-wreck
    kind: undead
    health: 2590
    offence: 190
    defence: 10
    pattern: [strike, loaded-salute, may-i-present]
  drowned-gourmand:
    name: { en: The Gourmand, ru: Гурман, bg: Чревоугодникът }
    description:
      en: Keep a spell for when he passes the soup round.
      ru: Прибереги заклинание до того, как он пустит суп по кругу.
      bg: Пази заклинание за мига, в който подаде супата.
    icon: ladle
    kind: undead
    health: 2880
    offence: 240
    defence: 10
    pattern: [strike, strike, soup-all-round]
  drowned-toastmaster:
    name: { en: The Toastmaster, ru: Тамада, bg: Тамадата }
    description:
      en: Never interrupt his toast. See somebody else off meanwhile.
      ru: Не перебивай его тост. Проводи пока кого-нибудь другого.
      bg: Не му прекъсвай тоста. Междувременно изпрати някой друг.
    icon: pouring-chalice
    kind: undead
    health: 2230
    offence: 205
    defence: 10
    pattern: [damp-embrace, may-i-present, absent-friends]

moves:
  may-i-present:
    name: { en: May I Present, ru: Позвольте представить, bg: Да ви представя }
    tell: { en: Somebody else is dripping just behind., ru: Позади капает с кого-то ещё., bg: Отзад капе още някой. }
    strikes: 0
    answer: none
    effects: { summon: somebodys-guest, most: 2 }
  you-must-meet:
    name: { en: You Must Meet, ru: "Вы не знакомы?", bg: "Познавате ли се?" }
    tell: { en: He is waving to a couple in the surf., ru: Он машет какой-то паре в прибое., bg: Маха на една двойка в прибоя. }
    strikes: 0
    answer: spell
    effects: [{ summon: somebodys-guest, most: 3 }, { summon: somebodys-guest, most: 3 }]
  wrung-cravat:
    name: { en: Wet Cravat, ru: Мокрый галстук, bg: Мокра вратовръзка }
    tell: { en: He is twisting it into a rope., ru: Он скручивает его жгутом., bg: Усуква я на въже. }
    damage: 50%
  damp-embrace:
    name: { en: A Warm Greeting, ru: Тёплые объятия, bg: Топла прегръдка }
    tell: { en: It is not going to be warm., ru: Тёплыми они не будут., bg: Няма да е топла. }
    damage: 90%
  absent-friends:
    name: { en: To Absent Friends, ru: "За тех, кто в море", bg: За тези в морето }
    tell: { en: It would be rude to interrupt., ru: Перебивать было бы невежливо., bg: Невъзпитано е да се прекъсва. }
    answer: hold
    damage: 90%
  loaded-salute:
    name: { en: A Salute, ru: Салют, bg: Салют }
    tell: { en: Nobody has unloaded the guns., ru: Ядра из пушек никто не вынул., bg: Никой не е извадил гюлетата. }
    to: everyone
    damage: 40%
  soup-all-round:
    name: { en: Seconds, ru: Добавка, bg: Допълнително }
    tell: { en: He is tilting the tureen., ru: Он наклоняет супницу., bg: Накланя супника. }
    strikes: 0
    answer: spell
    to: allies
    effects: [{ heal: 220 }, { rage: 30%, rounds: 2 }]
