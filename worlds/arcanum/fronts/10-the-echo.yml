# yaml-language-server: $schema=../../world.schema.json
armies:
  the-echo:
    works:
      text:
        en: It has no answer to saying nothing.
        ru: На молчание ему нечего ответить.
        bg: На мълчание няма какво да отвърне.
      traits: { might: 50%, with: plain }
    fails:
      text:
        en: Spells come back, word for word.
        ru: Заклинания возвращаются слово в слово.
        bg: Магиите се връщат дума по дума.
      traits: [{ on: cast, to: self, effects: { harm: 25% } }, { falter: 25%, with: spell }]
    relics: [stem-of-a-rose, dark-under-the-bed, rusty-nail, dancing-boots, salt-cellar]
    small: 85%
    commander:
      name: { en: The Deepest Gallery, ru: Нижняя штольня, bg: Най-долната галерия }
      description:
        en: "\"Anybody there?\" it says, and waits for you to ask."
        ru: «Есть тут кто?» — говорит оно и ждёт, когда ты спросишь.
        bg: „Има ли някой?“, казва то и те чака да попиташ.
      leader: first-echo
      escorts: [second-echo, third-echo]
    outposts:
      pithead-password:
        name: { en: The Pithead, ru: Вход в шахту, bg: Входът на рудника }
        description:
          en: You give the password here, so everybody below has already heard you coming.
          ru: Здесь называют пароль, так что внизу тебя уже слышали и ждут.
          bg: Тук се казва паролата, така че долу вече са те чули и те чакат.
        leader: echoed-sentry
        escorts: third-echo
        power: { traits: { on: start, to: self, effects: { expose: 20%, rounds: 2 } } }
        boon: { traits: { on: start, effects: { harm: 50% } } }
        taken:
          en: The new password is a thump. You may give it on arrival.
          ru: Новый пароль — подзатыльник. Предъявляй сразу по прибытии.
          bg: Новата парола е шамар. Казваш я още с влизането.
      foremans-office:
        name: { en: The Foreman's Hut, ru: Будка десятника, bg: Кантората }
        description:
          en: Orders go out from here in your own voice. You have told yourself to go easy.
          ru: Отсюда командуют твоим же голосом. Тебе велено не усердствовать.
          bg: Оттук заповядват със собствения ти глас. Наредено ти е да не се напъваш.
        leader: foremans-voice
        escorts: misled-hewer
        power: { offence: 80% }
        boon: { traits: { might: 25%, with: plain } }
        taken:
          en: The foreman has been taken back on. He points, and things get hit.
          ru: Десятника взяли обратно. Теперь он молча показывает, куда бить.
          bg: Върнаха надзирателя. Сега само сочи къде да се удря.
      echoing-canteen:
        name: { en: The Canteen, ru: Шахтёрская столовая, bg: Столът на рудника }
        description:
          en: It asks for seconds before you have had firsts. There is none left.
          ru: Оно просит добавки раньше, чем тебе дадут первое. Тебе не остаётся.
          bg: Иска допълнително, преди да са ти сипали. За теб не остава.
        leader: second-helping
        escorts: second-echo
        power: { health: 88% }
        boon: { traits: { on: guard, effects: { heal: 10% } } }
        taken:
          en: There are sandwiches again, for anybody who stands still.
          ru: Снова есть бутерброды. Достаточно постоять на месте.
          bg: Пак има сандвичи. Стига да постоиш на едно място.
      whispering-drift:
        name: { en: The Whispering Drift, ru: Шепчущий штрек, bg: Шепнещият забой }
        description:
          en: Every spell ever said in the mine is still going round it. It has heard yours.
          ru: Здесь до сих пор гуляют все заклинания, сказанные в шахте. Твоими не удивишь.
          bg: Тук още обикалят всички магии, изричани в рудника. Твоите вече ги е чувало.
        leader: old-remark
        escorts: [third-echo, third-echo]
        power: { traits: { falter: 25%, with: spell } }
        boon: { casts: 1 }
        taken:
          en: There is a spell to spare for everybody. It will come back like the rest.
          ru: Каждому досталось по лишнему заклинанию. Вернётся и оно.
          bg: За всекиго има по една магия в повече. И тя ще се върне.
      other-tunnel:
        name: { en: The Other Tunnel, ru: Встречный туннель, bg: Насрещният тунел }
        description:
          en: It is beautifully made. Every blow that you take goes down it and comes back.
          ru: Сработан на диво. Каждый удар по тебе пробегает его насквозь и возвращается.
          bg: Чудесно е направен. Всеки удар по теб стига до края му и се връща.
        leader: other-digger
        power: { traits: { frail: 25% } }
        boon: { traits: { on: plain, if: after-plain, strike: yes } }
        taken:
          en: The tunnel has been turned round. Now it is your blows that it repeats.
          ru: Туннель развернули. Теперь он повторяет твои удары.
          bg: Обърнаха тунела. Сега повтаря твоите удари.

monsters:
  first-echo:
    name: { en: The Echo, ru: Эхо, bg: Ехото }
    description:
      en: First comes the echo. Be ready for the shout.
      ru: Сначала приходит отзвук. Готовься к крику.
      bg: Първо идва отзвукът. Готви се за вика.
    icon: echo-ripples
    kind: demon
    boss: yes
    health: 17500
    offence: 148
    defence: 10
    pattern: [early-echo, the-shout-itself, strike]
    phases:
      - below: 67%
        say:
          en: "\"Ow,\" it says, some time before you hit it."
          ru: «Ай», — говорит оно задолго до твоего удара.
          bg: „Ох“, казва то доста преди да го удариш.
        pattern: [early-echo, strike, the-shout-itself]
      - below: 34%
        say:
          en: It is tiring. It has begun to say things at the same time as you.
          ru: Оно выдыхается и говорит уже одновременно с тобой.
          bg: Уморява се и вече говори едновременно с теб.
        pattern: [the-shout-itself, early-echo, echoed-retort]
  second-echo:
    name: { en: …cho, ru: …хо, bg: …хото }
    icon: sound-waves
    kind: demon
    health: 380
    offence: 80
    pattern: [strike, said-twice-over]
  third-echo:
    name: { en: …o, ru: …о, bg: …то }
    icon: sound-on
    kind: demon
    health: 200
    offence: 75
    pattern: [said-twice-over, strike]
  misled-hewer:
    name: { en: Obedient Miner, ru: Послушный забойщик, bg: Послушен копач }
    icon: miner
    kind: mortal
    shields: yes
    health: 450
    offence: 100
    defence: 70
  echoed-sentry:
    name: { en: Who Goes There, ru: Стой-Кто-Идёт, bg: Стой-Кой-Там }
    description:
      en: When it challenges you, any answer is the wrong one.
      ru: Когда оно окликает, любой ответ неверный.
      bg: Когато те спре, всеки отговор е грешен.
    icon: shouting
    kind: demon
    health: 2980
    offence: 138
    defence: 10
    pattern: [strike, echoed-retort, said-twice-over]
  foremans-voice:
    name: { en: The Foreman's Voice, ru: Голос десятника, bg: Гласът на надзирателя }
    description:
      en: Gives orders from behind a miner. Only a spell talks over it.
      ru: Командует из-за спины забойщика. Перебить можно только заклинанием.
      bg: Командва иззад копача. Само магия може да го надвика.
    icon: acoustic-megaphone
    kind: demon
    health: 2050
    offence: 148
    defence: 10
    pattern: [strike, echoed-order, said-twice-over]
  second-helping:
    name: { en: Second Helping, ru: Добавка, bg: Допълнителното }
    description:
      en: Stops for lunch, twice. That is the time to be rid of its friend.
      ru: Обедает дважды. В это время и разберись с его приятелем.
      bg: Обядва по два пъти. Тогава се заеми с приятеля му.
    icon: sandwich
    kind: demon
    health: 2700
    offence: 240
    defence: 10
    pattern: [said-twice-over, lunch-lunch, lunch-lunch]
  old-remark:
    name: { en: An Old Remark, ru: Давняя реплика, bg: Стара забележка }
    description:
      en: Whenever an ally falls, it repeats the last words at you, and hurts.
      ru: Падёт союзник — больно бьёт тебя его последними словами.
      bg: Падне ли съюзник, те удря с последните му думи.
    icon: lips
    kind: demon
    health: 2980
    offence: 120
    defence: 10
    pattern: [strike, strike, the-shout-itself]
    traits: { on: mourn, effects: { harm: 70% } }
  other-digger:
    name: { en: Whatever Is Digging, ru: "То, что копает", bg: "Онова, което копае" }
    description:
      en: Gives a knock back for every knock. Then it breaks through.
      ru: На каждый удар отвечает ударом. А потом проламывает стену.
      bg: На всеки удар отвръща с удар. После пробива стената.
    icon: mining
    kind: demon
    health: 2270
    offence: 120
    defence: 10
    pattern: [strike, early-echo, six-feet-to-go]
    traits: { on: struck, effects: { harm: 30% } }

moves:
  early-echo:
    name: { en: Faint Reply, ru: Слабый отзвук, bg: Слаб отзвук }
    tell: { en: That is the end of something not yet said., ru: "Это конец того, что ещё не сказано.", bg: Това е краят на нещо още неказано. }
    strikes: 0
    answer: none
  the-shout-itself:
    name: { en: The Shout Itself, ru: Сам крик, bg: Самият вик }
    tell: { en: Here comes what that was the echo of., ru: "А вот и то, от чего был отзвук.", bg: "Ето го и онова, от което беше отзвукът." }
    strikes: 2
    damage: 50%
    sweep: yes
  said-twice-over:
    name: { en: "Take That, That", ru: Получай-чай, bg: На ти-ти }
    tell: { en: It is going to repeat itself. Itself., ru: Сейчас оно повторится. Вторится., bg: Сега ще се повтори. Втори. }
    strikes: 2
  echoed-retort:
    name: { en: Same to You, ru: От такого слышу, bg: Ти си такъв }
    tell: { en: It is waiting for you to start something., ru: "Оно ждёт, когда ты начнёшь.", bg: Чака ти да започнеш. }
    answer: hold
    strikes: 2
    damage: 30%
  echoed-order:
    name: { en: Down Tools, ru: Бросай работу, bg: Спри работа }
    tell: { en: It is clearing your throat., ru: Оно откашливается твоим кашлем., bg: Прокашля се с твоето гърло. }
    answer: spell
    effects: { weaken: 50%, rounds: 2 }
  lunch-lunch:
    name: { en: Lunch, ru: Обед, bg: Обяд }
    tell: { en: It has shut the hatch., ru: Окошко закрылось., bg: Гишето се затвори. }
    strikes: 0
    answer: none
    effects: { shield: 220 }
  six-feet-to-go:
    name: { en: Breakthrough, ru: Сбойка, bg: Пробив }
    tell: { en: Your side of the wall has begun to bulge., ru: Стена с твоей стороны вздувается., bg: Стената откъм теб се издува. }
    damage: 170%
