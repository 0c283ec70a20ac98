# yaml-language-server: $schema=../../../world.schema.json
strata:
  playhouse:
    name: { en: The Playhouse, ru: Театр, bg: Театърът }
    text:
      en: The theatre fell through its own trapdoor during the second act. The management does not give refunds, so the run continues.
      ru: Посреди второго акта театр провалился в собственный люк. Денег дирекция не возвращает, так что спектакль идёт.
      bg: Насред второ действие театърът пропадна в собствения си капак. Дирекцията не връща пари, тъй че представлението продължава.
    description:
      en: "Interrupt or wait out a move: 40% rage for 2 rounds. In a rage you take 25% more."
      ru: "Сорви или пережди приём: ярость 40% на 2 раунда. В ярости тебя бьют на 25% больнее."
      bg: "Прекъсни или изчакай ход: 40% ярост за 2 рунда. В ярост понасяш 25% повече."
    hero:
      traits:
        - { on: foil, effects: { rage: 40%, rounds: 2 } }
        - { frail: 25%, if: raging }
    encounters:
      - rug-and-club
      - death-scene
      - wrong-trapdoor
      - in-the-limelight
      - gun-on-the-wall
      - last-movement
      - punch-and-judy
      - the-two-masks
      - the-critic
      - farewell-performance
    events:
      - the-other-you
      - prompters-box
      - property-room
      - open-audition
      - the-unlucky-play

encounters:
  death-scene:
    name: { en: The Death Scene, ru: Сцена смерти, bg: Предсмъртната сцена }
    description:
      en: Wound him and he will be dying all night. Finish him, and it is her scene.
      ru: Рань его, и он будет умирать весь вечер. Добей, и начнётся её сцена.
      bg: Рани го и ще умира цяла вечер. Довърши го и започва нейната сцена.
    monsters: [ham-tragedian, stage-widow]
  wrong-trapdoor:
    name: { en: The Wrong Lever, ru: Не тот рычаг, bg: Грешният лост }
    description:
      en: The stagehand opens every trap at once. Stand en garde, and only the cast drops.
      ru: Рабочий открывает все люки разом. Встань в стойку, и провалится только труппа.
      bg: Работникът отваря всички капаци. Застани в гард и пропада само трупата.
    monsters: [tin-king, spear-carrier, lever-stagehand]
  in-the-limelight:
    name: { en: The Limelight, ru: Луч софита, bg: Под прожектора }
    description:
      en: Nothing can touch her while she is lit. She will have your light as well.
      ru: Пока она в луче, её ничем не пронять. Твой свет она тоже заберёт.
      bg: Докато е осветена, нищо не я лови. Ще вземе и твоята светлина.
    monsters: [lit-diva, limelight-man]
  gun-on-the-wall:
    name: { en: The Gun on the Wall, ru: Ружьё на стене, bg: Пушката на стената }
    description:
      en: It must go off whenever somebody dies, unless you have bent it first.
      ru: Оно обязано стрелять при каждой смерти, если его сперва не погнуть.
      bg: Длъжна е да гръмне при всяка смърт, освен ако първо не я огънеш.
    monsters: [country-uncle, sighing-sister, first-act-gun]
  punch-and-judy:
    name: { en: Punch and Judy, ru: Панч и Джуди, bg: Пънч и Джуди }
    description:
      en: Punch hits everybody. Whoever hits Judy, she blames you.
      ru: Панч лупит всех. Кто бы ни ударил Джуди, достанется тебе.
      bg: Пънч налага всички. Който и да удари Джуди, тя обвинява теб.
    rank: elite
    monsters: [booth-punch, booth-judy, booth-crocodile]
  the-two-masks:
    name: { en: The Two Masks, ru: Две маски, bg: Двете маски }
    description:
      en: Comedy is deadly until it gets hurt. Tragedy only gets going then.
      ru: Комедия опасна, пока ей не больно. Трагедия тут только начинается.
      bg: Комедията е опасна, докато не я заболи. Трагедията тъкмо тогава започва.
    rank: elite
    monsters: [mask-of-comedy, mask-of-tragedy, told-you-chorus]
  farewell-performance:
    name: { en: The Farewell Tour, ru: Прощальный бенефис, bg: Прощален бенефис }
    description:
      en: Left alone, the Star wilts. Any attention at all, and he is magnificent.
      ru: Без внимания кумир чахнет. Чуть заметишь, и он великолепен.
      bg: Без внимание звездата вехне. Само го забележи и става великолепен.
    rank: guardian
    patience: 20
    monsters: [fading-star, devoted-dresser, star-agent]

events:
  prompters-box:
    name: { en: The Prompter's Box, ru: Суфлёрская будка, bg: Суфльорската будка }
    text:
      en: He knows what everybody is about to say, and has not been out to stretch his legs since the first night.
      ru: Он знает, что каждый сейчас скажет, и не вылезал размяться с самой премьеры.
      bg: Знае какво ще каже всеки и не е излизал да се разтъпче от премиерата.
    choices:
      - label: { en: Take over for an act, ru: Подменить на акт, bg: Смени го за действие }
        maxHealth: -20
        traits: { might: 25%, if: foe-preparing }
        after:
          en: You never quite straighten up, but you know all their cues.
          ru: Спина так и не разогнулась, зато все их реплики ты знаешь.
          bg: Гърбът ти не се изправя, но знаеш всичките им реплики.
      - label: { en: Buy your lines back, ru: Выкупить свои слова, bg: Откупи си репликите }
        obols: -25
        uses: restore
        after:
          en: He whispers them so that the whole house hears.
          ru: Он шепчет их на весь зал.
          bg: Шепне ги така, че чува целият салон.
  property-room:
    name: { en: The Property Room, ru: Бутафорская, bg: Реквизитът }
    text:
      en: Everything here is cardboard, but from the third row it is better than real.
      ru: Здесь всё из картона, но с третьего ряда выглядит лучше настоящего.
      bg: Тук всичко е от картон, но от третия ред е по-добро от истинско.
    choices:
      - label: { en: The cardboard armour, ru: Картонные латы, bg: Картонената броня }
        defence: -1
        traits: { on: start, effects: { shield: 10% } }
        after:
          en: It convinces everybody for about one blow.
          ru: Убеждает всех примерно на один удар.
          bg: Убеждава всички за около един удар.
      - label: { en: The thunder sheet, ru: Лист для грома, bg: Ламарината за гръм }
        health: -12%
        traits: { on: start, to: all, effects: { weaken: 35%, rounds: 2 } }
        after:
          en: You try it once, next to your ear.
          ru: Ты пробуешь его разок, возле самого уха.
          bg: Пробваш я веднъж, до самото си ухо.
  open-audition:
    name: { en: An Audition, ru: Прослушивание, bg: Прослушване }
    text:
      en: A voice in the dark stalls needs a corpse and a villain by tonight. The last ones were too convincing.
      ru: Голосу из тёмного партера к вечеру нужны труп и злодей. Прежние сыграли слишком убедительно.
      bg: Глас от тъмния партер търси труп и злодей за довечера. Предишните били твърде убедителни.
    choices:
      - label: { en: Read for the corpse, ru: Пробоваться в трупы, bg: Яви се за труп }
        health: 35%
        offence: -2
        after:
          en: Three acts lying down. You are told that you have a future in it.
          ru: Три акта лёжа. Говорят, у тебя в этом большое будущее.
          bg: Три действия в легнало положение. Казват, че имаш бъдеще в това.
      - label: { en: Read for the villain, ru: Пробоваться в злодеи, bg: Яви се за злодей }
        health: -18%
        offence: 3
        obols: 20
        after:
          en: The audience throws coins, hard.
          ru: Публика бросает монеты. С размаху.
          bg: Публиката хвърля монети. Със сила.
  the-unlucky-play:
    name: { en: The Unlucky Play, ru: Несчастливая пьеса, bg: Прокълнатата пиеса }
    text:
      en: Nobody will say its name. It is on the cover in large letters, and the whole company is watching your lips.
      ru: Её название не произносят. Оно крупно написано на обложке, и вся труппа следит за твоими губами.
      bg: Никой не изрича името ѝ. Пише го едро на корицата и цялата трупа следи устните ти.
    choices:
      - label: { en: Say it, ru: Произнести, bg: Изречи го }
        spell: yes
        gamble: { chance: 50%, win: { offence: 2 }, lose: { health: -30% } }
        after:
          en: Somewhere overhead, a rope creaks.
          ru: Где-то наверху скрипит канат.
          bg: Някъде горе изскърцва въже.
      - label: { en: Sell your silence, ru: Продать молчание, bg: Продай мълчанието си }
        uses: spend
        obols: 60
        after:
          en: To be safe, they have you forget all your other words too.
          ru: На всякий случай тебя просят забыть и остальные слова.
          bg: За всеки случай те карат да забравиш и другите си думи.

monsters:
  ham-tragedian:
    name: { en: Tragedian, ru: Трагик, bg: Трагик }
    kind: undead
    icon: dead-head
    health: 100
    offence: 8
    pattern: [tragic-thrust, strike, strike]
    phases:
      - below: 60%
        say:
          en: '"O, I am slain!" There are eleven more pages of this.'
          ru: «О, я убит!» Дальше ещё одиннадцать страниц.
          bg: „О, аз съм убит!“ Следват още единайсет страници.
        pattern: [dying-at-length]
  stage-widow:
    name: { en: Widow-to-Be, ru: Почти вдова, bg: Почти вдовица }
    description:
      en: Enraged for 5 rounds when another falls.
      ru: Звереет на 5 раундов, если падёт другой.
      bg: Побеснява за 5 рунда, щом падне друг.
    kind: undead
    icon: tear-tracks
    health: 105
    offence: 6
    defence: 2
    pattern: [stage-whisper, strike, tragic-thrust, dramatic-pause]
    traits: { on: mourn, effects: { rage: 90%, rounds: 5 } }
  tin-king:
    name: { en: Tin King, ru: Король в жести, bg: Тенекиен крал }
    kind: undead
    icon: old-king
    health: 105
    offence: 8
    defence: 17
    pattern: [stage-whisper, strike, tragic-thrust]
  spear-carrier:
    name: { en: Third Soldier, ru: Третий воин, bg: Трети войник }
    kind: undead
    icon: spartan
    health: 90
    offence: 8
    defence: 15
    pattern: [dramatic-pause, strike, strike]
  lever-stagehand:
    name: { en: Stagehand, ru: Рабочий сцены, bg: Сценичен }
    kind: demon
    icon: lever
    health: 55
    offence: 5
    pattern: [reading-the-cues, every-trap-at-once]
  lit-diva:
    name: { en: Diva, ru: Прима, bg: Примата }
    description:
      en: Starts in a rage. Resists 60% while in one.
      ru: Начинает в ярости. В ярости урон ей −60%.
      bg: Започва в ярост. В ярост понася −60%.
    kind: demon
    icon: sing
    health: 80
    offence: 6
    pattern: [diva-upstages, strike, strike, flung-tiara, strike]
    traits:
      - { on: start, effects: { rage: 30%, rounds: 2 } }
      - { resist: 60%, if: raging }
  limelight-man:
    name: { en: Limelight Man, ru: Осветитель, bg: Осветител }
    kind: elemental
    icon: light-projector
    health: 90
    offence: 5
    pattern: [scalding-lime, strike, follow-spot, strike, strike]
  country-uncle:
    name: { en: Uncle, ru: Дядя, bg: Вуйчо }
    kind: mortal
    icon: beard
    health: 70
    offence: 6
    pattern: [thrown-samovar, strike, strike]
  sighing-sister:
    name: { en: Fourth Sister, ru: Сестра № 4, bg: Сестра № 4 }
    kind: mortal
    icon: woman-elf-face
    health: 65
    offence: 6
    pattern: [dramatic-pause, strike, stage-whisper]
  first-act-gun:
    name: { en: Gun, ru: Ружьё, bg: Пушка }
    description:
      en: Above half health, fires if another falls.
      ru: Стреляет на чужую смерть, пока цело на 50%.
      bg: Гърми при чужда смърт, ако е цяла на 50%.
    kind: elemental
    icon: blunderbuss
    health: 85
    offence: 8
    defence: 3
    pattern: [hanging-meaningfully]
    traits: { on: mourn, if: hale, effects: { harm: 330% } }
  booth-punch:
    name: { en: Punch, ru: Панч, bg: Пънч }
    kind: elemental
    icon: jester-hat
    health: 115
    offence: 6
    defence: 2
    pattern: [the-slapstick, strike]
  booth-judy:
    name: { en: Judy, ru: Джуди, bg: Джуди }
    description:
      en: Hurts you whenever anybody strikes her.
      ru: Бьёт тебя, кто бы её ни ударил.
      bg: Удря теб, който и да я удари.
    kind: elemental
    icon: puppet
    health: 80
    offence: 6
    pattern: [strike, strike, stage-whisper]
    traits: { on: struck, effects: { harm: 110% } }
  booth-crocodile:
    name: { en: Crocodile, ru: Крокодил, bg: Крокодил }
    kind: elemental
    icon: croc-jaws
    health: 110
    offence: 7
    defence: 2
    pattern: [guarding-the-sausages, strike, strike]
  mask-of-comedy:
    name: { en: Comedy, ru: Комедия, bg: Комедия }
    description:
      en: Doubles while above half health.
      ru: Бьёт вдвое, пока здоровья больше половины.
      bg: Удря двойно, докато е над половин здраве.
    kind: demon
    icon: drama-masks
    health: 105
    offence: 6
    pattern: [loaded-custard-pie, strike, strike]
    traits: { might: 100%, if: hale }
  mask-of-tragedy:
    name: { en: Tragedy, ru: Трагедия, bg: Трагедия }
    description:
      en: Hits 150% harder below half health.
      ru: Ниже половины здоровья бьёт на 150% сильнее.
      bg: Под половин здраве удря със 150% по-силно.
    kind: demon
    icon: duality-mask
    health: 90
    offence: 6
    pattern: [dramatic-pause, strike, tragic-thrust, strike]
    traits: { might: 150%, if: low }
  told-you-chorus:
    name: { en: Chorus, ru: Хор, bg: Хор }
    kind: undead
    icon: three-friends
    health: 60
    offence: 5
    pattern: [strike, chorus-of-woe, strike, strike]
  fading-star:
    name: { en: Star, ru: Кумир, bg: Звездата }
    description:
      en: Wilts 6% a round. Blows heal and enrage him.
      ru: Чахнет на 6% в раунд. Удар лечит и злит его.
      bg: Вехне с 6% на рунд. Удар го лекува и гневи.
    kind: undead
    icon: star-struck
    health: 200
    offence: 7
    defence: 2
    pattern: [dramatic-pause, strike, chewed-scenery, strike, famous-soliloquy]
    traits:
      - { on: round, effects: { pay: 6% } }
      - { on: struck, effects: [{ heal: 4% }, { rage: 70%, rounds: 2 }] }
  devoted-dresser:
    name: { en: Dresser, ru: Костюмерша, bg: Гардеробиерка }
    kind: mortal
    icon: sewing-needle
    health: 65
    offence: 5
    pattern: [strike, strike, forged-fan-mail, strike]
  star-agent:
    name: { en: Agent, ru: Антрепренёр, bg: Импресарио }
    kind: demon
    icon: top-hat
    health: 70
    offence: 6
    defence: 2
    pattern: [agents-cut, strike, strike]

moves:
  tragic-thrust:
    name: { en: Have at Thee, ru: "Умри, злодей", bg: "Умри, злодею" }
    tell:
      en: The prop dagger went missing, so this is a real one.
      ru: Бутафорский кинжал пропал, так что этот настоящий.
      bg: Бутафорната кама се загуби, тъй че тази е истинска.
    answer: guard
    damage: 350%
  dying-at-length:
    name: { en: Goes on dying, ru: Всё умирает, bg: Още умира }
    tell:
      en: He has thought of some more last words.
      ru: Он вспомнил ещё несколько последних слов.
      bg: Сети се за още няколко последни думи.
    answer: none
    strikes: 0
    effects: { pay: 10% }
  stage-whisper:
    name: { en: Aside, ru: В сторону, bg: Настрани }
    tell:
      en: It is about you, and the gallery can hear it.
      ru: Это про тебя, и слышно даже на галёрке.
      bg: За теб е и се чува чак на балкона.
    answer: spell
    damage: 130%
  dramatic-pause:
    name: { en: Dramatic Pause, ru: Пауза, bg: Пауза }
    tell:
      en: Do not tread on it.
      ru: Не вздумай её перебить.
      bg: Не смей да я прекъсваш.
    answer: hold
    damage: 240%
  reading-the-cues:
    name: { en: Checks his cue, ru: Ищет пометку, bg: Търси знака }
    tell:
      en: His copy is of a different play.
      ru: У него экземпляр другой пьесы.
      bg: Неговият екземпляр е от друга пиеса.
    answer: none
    strikes: 0
  every-trap-at-once:
    name: { en: Trapdoors, ru: Люки, bg: Капаци }
    tell:
      en: It is one of these, so he pulls them all.
      ru: Какой-то из этих, так что он дёргает все.
      bg: Един от тези е, затова дърпа всичките.
    answer: guard
    to: everyone
    damage: 200%
    effects: breakGuard
  diva-upstages:
    name: { en: Upstage, ru: Затмить, bg: Засенчване }
    tell:
      en: She drifts between you and the audience.
      ru: Она вплывает между тобой и залом.
      bg: Тя се носи между теб и публиката.
    answer: guard
    damage: 170%
    effects: dispel
  flung-tiara:
    name: { en: Tiara, ru: Диадема, bg: Диадема }
    tell:
      en: She asked for the other one.
      ru: Она просила другую.
      bg: Беше поискала другата.
    answer: guard
    damage: 300%
  scalding-lime:
    name: { en: Hot Lamp, ru: Горячий фонарь, bg: Горещ фенер }
    tell:
      en: It has been on since the overture.
      ru: Он горит с увертюры.
      bg: Свети от увертюрата.
    answer: hold
    damage: 260%
  follow-spot:
    name: { en: Spotlight, ru: Дать свет, bg: Прожектор }
    tell:
      en: He is finding her good side.
      ru: Он ищет её выгодную сторону.
      bg: Търси хубавия ѝ профил.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 30%, rounds: 2 }
  thrown-samovar:
    name: { en: Samovar, ru: Самовар, bg: Самовар }
    tell:
      en: He has wasted his life, and now the tea.
      ru: Пропала жизнь, пропадай и чай.
      bg: Пропиля живота си, сега и чая.
    answer: guard
    damage: 340%
  hanging-meaningfully:
    name: { en: Hangs there, ru: Висит, bg: Виси }
    tell:
      en: It has been mentioned twice.
      ru: О нём упомянули уже дважды.
      bg: Вече два пъти я споменаха.
    answer: none
    strikes: 0
  the-slapstick:
    name: { en: Slapstick, ru: Дубинка, bg: Тояга }
    tell:
      en: That's the way to do it.
      ru: Вот как это делается.
      bg: Ето така се прави.
    answer: guard
    to: everyone
    damage: 260%
  guarding-the-sausages:
    name: { en: Sausages, ru: Сосиски, bg: Наденички }
    tell:
      en: They are his, and so is any hand near them.
      ru: Они его, как и любая рука поблизости.
      bg: Негови са, както и всяка ръка наблизо.
    answer: hold
    damage: 260%
  loaded-custard-pie:
    name: { en: Custard Pie, ru: Торт в лицо, bg: Торта в лицето }
    tell:
      en: There is a brick in it, for timing.
      ru: Внутри кирпич, для темпа.
      bg: Вътре има тухла, за темпо.
    answer: guard
    damage: 220%
  chorus-of-woe:
    name: { en: "Woe, Woe", ru: "Горе, горе", bg: "Горко, горко" }
    tell:
      en: They are telling everybody how it ends.
      ru: Они рассказывают всем, чем кончится.
      bg: Разправят на всички как свършва.
    answer: spell
    strikes: 0
    to: everyone
    effects: { expose: 30%, rounds: 2 }
  chewed-scenery:
    name: { en: The Scenery, ru: Декорация, bg: Декорът }
    tell:
      en: He has finished chewing it, and throws the rest.
      ru: Он её догрыз и швыряет остатки.
      bg: Доогриза го и хвърля остатъка.
    answer: guard
    damage: 380%
  famous-soliloquy:
    name: { en: Soliloquy, ru: Монолог, bg: Монолог }
    tell:
      en: He would love to be interrupted.
      ru: Он мечтает, чтобы его перебили.
      bg: Мечтае някой да го прекъсне.
    answer: spell
    damage: 150%
  forged-fan-mail:
    name: { en: Fan Mail, ru: Письма, bg: Писма }
    tell:
      en: She writes all the admirers herself.
      ru: За всех поклонниц она пишет сама.
      bg: Сама пише от името на всички почитателки.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 15% }
  agents-cut:
    name: { en: Ten Per Cent, ru: Десять процентов, bg: Десет процента }
    tell:
      en: Of everything, including you.
      ru: Со всего, включая тебя.
      bg: От всичко, включително от теб.
    answer: spell
    damage: 120%
    effects: { drain: 100% }
