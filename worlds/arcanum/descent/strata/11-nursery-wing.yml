# yaml-language-server: $schema=../../../world.schema.json
strata:
  nursery-wing:
    name: { en: The Nursery Wing, ru: Детская, bg: Детското крило }
    text:
      en: Some of the children grew up and left. The others were told to play nicely until somebody came for them.
      ru: Одни дети выросли и уехали. Другим велели хорошо играть, пока за ними не придут.
      bg: Някои деца пораснаха и си отидоха. На другите казаха да си играят кротко, докато дойдат да ги вземат.
    description:
      en: "Spare the little: below half health all take 30% less. Other monsters take 30% more."
      ru: "Маленьких не бьют: ниже половины всем на 30% меньше урона. Прочим врагам — +30%."
      bg: "Малките не се бият: под половината всеки понася 30% по-малко. Другите врагове: +30%."
    hero:
      traits: { resist: 30%, if: low }
    monsters: { traits: [{ resist: 30%, if: low }, { frail: 30%, if: hale }] }
    encounters:
      - blind-mans-buff
      - statues
      - game-of-tag
      - ring-of-roses
      - growing-so-fast
      - family-portrait
      - broken-toys
      - whipping-boy
      - tit-and-tat
      - imaginary-friend
    events:
      - height-marks
      - tooth-fairy-round
      - dolls-tea-party
      - naughty-corner
      - nursery-swapsies

encounters:
  game-of-tag:
    name: { en: Tag, ru: Салки, bg: Гоненица }
    description:
      en: Whoever is It bleeds. Get tagged, then pass it on with a blow.
      ru: Кто водит, тот кровоточит. Дай себя осалить и передай ударом дальше.
      bg: Който гони, кърви. Остави се да те пипнат и го предай с удар.
    monsters: [tag-tomboy, tag-slowcoach, tag-sneak]
  ring-of-roses:
    name: { en: Ring o' Roses, ru: Хоровод, bg: Ринги-ринги-рае }
    description:
      en: When one falls, all below half fall down too. Get them ready first.
      ru: Упадёт один — повалятся все, кто ниже половины. Сперва подготовь их.
      bg: Падне ли един, падат и всички под половината. Първо ги подготви.
    monsters: [ring-rosie, ring-posy, ring-atishoo]
  growing-so-fast:
    name: { en: They Grow So Fast, ru: Как быстро растут, bg: Колко бързо растат }
    description:
      en: They start small. Past half health they are grown-ups, so keep them down.
      ru: Сейчас они малы. Выше половины здоровья они взрослые, так что не давай расти.
      bg: Още са малки. Над половин здраве са възрастни, тъй че не ги оставяй да растат.
    monsters: [future-banker, future-general, future-judge]
  broken-toys:
    name: { en: Broken Toys, ru: Сломанные игрушки, bg: Счупени играчки }
    description:
      en: Whole, they are harmless. Broken, they cut. The brat is breaking them.
      ru: Целые они безобидны, сломанные режутся. А неслух их ломает.
      bg: Цели са безобидни, счупени режат. А глезльото ги чупи.
    rank: elite
    monsters: [china-dolly, tin-drummer, spoilt-brat]
  whipping-boy:
    name: { en: The Whipping Boy, ru: Мальчик для битья, bg: Момчето за бой }
    description:
      en: One does not smack a prince. Smack the boy, and make him last.
      ru: Принцев не шлёпают. Шлёпай мальчика, да так, чтобы его хватило.
      bg: Принц не се пляска. Пляскай момчето, и гледай да ти стигне.
    rank: elite
    monsters: [professional-boy, little-prince]
  imaginary-friend:
    name: { en: The Imaginary Friend, ru: Воображаемый друг, bg: Въображаемият приятел }
    description:
      en: Below half she stops believing in him. Fell her, and he believes in himself.
      ru: Ниже половины она в него не верит. Сразишь её — он поверит в себя сам.
      bg: Под половината тя спира да вярва в него. Повалиш ли я, той повярва в себе си.
    rank: guardian
    patience: 20
    monsters: [only-child, mister-nobody]

events:
  height-marks:
    name: { en: The Door Frame, ru: Дверной косяк, bg: Касата на вратата }
    text:
      en: Pencil marks climb it, year by year. Whatever height is marked here, you will be.
      ru: Карандашные отметки ползут вверх год за годом. Какой рост отметишь, такой и будет.
      bg: Чертичките с молив пълзят нагоре година след година. Какъвто ръст отбележиш, такъв ще имаш.
    choices:
      - label: { en: Stand on tiptoe, ru: Встать на цыпочки, bg: Застани на пръсти }
        maxHealth: 45
        defence: -1
        after:
          en: Your armour now ends at the ribs.
          ru: Доспех теперь кончается на рёбрах.
          bg: Бронята вече ти стига до ребрата.
      - label: { en: Bend your knees, ru: Подогнуть колени, bg: Свий колене }
        maxHealth: -35
        traits: { resist: 15% }
        after:
          en: A good deal now goes over your head.
          ru: Многое теперь пролетает над головой.
          bg: Доста неща вече минават над главата ти.
  tooth-fairy-round:
    name: { en: The Tooth Fairy, ru: Зубная фея, bg: Феята на зъбките }
    text:
      en: No child here has lost a tooth in a century, and she has a quota. She has brought pliers.
      ru: Здесь сто лет ни у кого не выпадали зубы, а у неё план. Клещи она принесла с собой.
      bg: Тук от век на никого не е падал зъб, а тя има норма. Носи си клещи.
    choices:
      - label: { en: Sell a wisdom tooth, ru: Продать зуб мудрости, bg: Продай мъдрец }
        obols: 60
        uses: spend
        after:
          en: So that is where you kept the spells.
          ru: Так вот где у тебя хранились чары.
          bg: Ето къде са ти стояли магиите.
      - label: { en: Buy a wolf's, ru: Купить волчий, bg: Купи вълчи }
        obols: -40
        traits: { on: plain, if: low, effects: { drain: 15% } }
        after:
          en: It only comes out when you are cornered.
          ru: Он вылезает, только когда тебя припрут к стенке.
          bg: Показва се само когато те притиснат.
  dolls-tea-party:
    name: { en: The Dolls' Tea, ru: Кукольный чай, bg: Чай с куклите }
    text:
      en: The cups are empty and the cake is wood. Six dolls are watching to see how well you pretend.
      ru: В чашках пусто, торт деревянный. Шесть кукол следят, хорошо ли ты притворяешься.
      bg: Чашите са празни, тортата е дървена. Шест кукли гледат колко добре се преструваш.
    choices:
      - label: { en: Pretend to drink, ru: Пить понарошку, bg: Пий наужким }
        health: -15%
        traits: { on: start, effects: { shield: 5% } }
        after:
          en: You go hungry, but can now pretend that it did not hurt.
          ru: В животе пусто, зато ты умеешь притворяться, что не больно.
          bg: Коремът е празен, но вече умееш да се преструваш, че не боли.
      - label: { en: Really eat the cake, ru: Съесть торт всерьёз, bg: Изяж тортата наистина }
        defence: 1
        offence: -3
        after:
          en: It stays with you.
          ru: Он останется с тобой надолго.
          bg: Ще ти остане за дълго.
  naughty-corner:
    name: { en: The Corner, ru: Угол, bg: Ъгълът }
    text:
      en: A boy was told to stand here until he was sorry. He has a long beard now, and is not.
      ru: Мальчику велели стоять тут, пока не раскается. У него уже борода, а раскаяния нет.
      bg: Казали на едно момче да стои тук, докато се разкае. Вече има брада, но не и разкаяние.
    choices:
      - label: { en: Stand in for him, ru: Постоять за него, bg: Постой вместо него }
        health: 25%
        uses: restore
        offence: -3
        after:
          en: You think about what you have done.
          ru: Ты думаешь над своим поведением.
          bg: Мислиш над поведението си.
      - label: { en: Ask what he did, ru: "Спросить, за что", bg: Питай го за какво }
        maxHealth: -20
        traits: { might: 30%, if: foe-low }
        after:
          en: He picked on the little ones. He shows you how.
          ru: Он обижал маленьких. На тебе и показывает.
          bg: Тормозел е малките. Показва ти как.
  nursery-swapsies:
    name: { en: Swapsies, ru: Махнёмся?, bg: Трампа }
    text:
      en: A small girl has something in her fist. She will not show it, and there are no swaps back.
      ru: У девочки что-то зажато в кулаке. Показывать не станет, и чур обратно не меняться.
      bg: Едно момиченце стиска нещо в юмрука си. Няма да го покаже, и връщанка няма.
    choices:
      - label: { en: Swap a relic, ru: Отдать реликвию, bg: Дай реликва }
        forfeit: true
        gamble: { chance: 65%, win: { relic: 3, obols: 25 }, lose: { item: wasp-jar } }
        after:
          en: She spits on her hand, and you shake it.
          ru: Она плюёт на ладонь, и вы бьёте по рукам.
          bg: Тя плюе на дланта си и си стискате ръцете.
      - label: { en: Swap pocket money, ru: Отдать карманные, bg: Дай джобните }
        obols: -25
        gamble: { chance: 60%, win: { relic: 2 }, lose: { health: 5% } }
        after:
          en: It is warm, and rather sticky.
          ru: Оно тёплое и довольно липкое.
          bg: Топло е и доста лепне.

monsters:
  tag-tomboy:
    name: { en: Tomboy, ru: Сорванец, bg: Мъжкарана }
    description:
      en: "Hit it while you bleed: it bleeds instead."
      ru: "Ударь, пока кровоточишь: рана перейдёт."
      bg: "Удари, докато кървиш: раната се прехвърля."
    kind: undead
    icon: running-shoe
    health: 100
    offence: 6
    defence: 2
    pattern: [you-are-it, strike, strike]
    traits:
      - { on: struck, if: foe-bleeding, effects: { rupture: 5% } }
      - { on: struck, if: foe-bleeding, to: self, effects: { wound: 350%, rounds: 4 } }
  tag-slowcoach:
    name: { en: Slowcoach, ru: Копуша, bg: Мудльо }
    description:
      en: "Hit it while you bleed: it bleeds instead."
      ru: "Ударь, пока кровоточишь: рана перейдёт."
      bg: "Удари, докато кървиш: раната се прехвърля."
    kind: undead
    icon: tortoise
    health: 100
    offence: 6
    defence: 2
    pattern: [toy-brick, strike, strike, strike]
    traits:
      - { on: struck, if: foe-bleeding, effects: { rupture: 5% } }
      - { on: struck, if: foe-bleeding, to: self, effects: { wound: 350%, rounds: 4 } }
  tag-sneak:
    name: { en: Sneak, ru: Хитрюга, bg: Хитрушка }
    description:
      en: "Hit it while you bleed: it bleeds instead."
      ru: "Ударь, пока кровоточишь: рана перейдёт."
      bg: "Удари, докато кървиш: раната се прехвърля."
    kind: undead
    icon: sprint
    health: 80
    offence: 6
    pattern: [strike, strike, you-are-it]
    traits:
      - { on: struck, if: foe-bleeding, effects: { rupture: 5% } }
      - { on: struck, if: foe-bleeding, to: self, effects: { wound: 350%, rounds: 4 } }
  ring-rosie:
    name: { en: Rosie, ru: Розочка, bg: Розичка }
    description:
      en: Below half, falls when another does.
      ru: Ниже половины падает вместе с другим.
      bg: Под половината пада заедно с друг.
    kind: undead
    icon: rose
    health: 95
    offence: 6
    pattern: [toy-brick, strike, strike]
    traits: { on: mourn, if: low, to: self, effects: { harm: 2000% } }
  ring-posy:
    name: { en: Posy, ru: Маргаритка, bg: Маргаритка }
    description:
      en: Below half, falls when another does.
      ru: Ниже половины падает вместе с другим.
      bg: Под половината пада заедно с друг.
    kind: undead
    icon: daisy
    health: 95
    offence: 6
    pattern: [fingers-crossed, strike, strike, strike]
    traits: { on: mourn, if: low, to: self, effects: { harm: 2000% } }
  ring-atishoo:
    name: { en: Atishoo, ru: Апчхи, bg: Апчих }
    description:
      en: Below half, falls when another does.
      ru: Ниже половины падает вместе с другим.
      bg: Под половината пада заедно с друг.
    kind: undead
    icon: nose-side
    health: 90
    offence: 6
    pattern: [strike, piercing-shriek, strike]
    traits: { on: mourn, if: low, to: self, effects: { harm: 2000% } }
  future-banker:
    name: { en: Future Banker, ru: Будущий банкир, bg: Бъдещ банкер }
    description:
      en: "Grows 4% a round. Above half: +150%."
      ru: "Растёт на 4% за раунд. Выше половины: +150%."
      bg: "Расте с 4% на рунд. Над половината: +150%."
    kind: mortal
    icon: piggy-bank
    health: 110
    offence: 5
    pattern: [fingers-crossed, strike, strike]
    traits:
      - { on: start, effects: { pay: 72% } }
      - { on: round, times: 8, effects: { heal: 4% } }
      - { might: 150%, if: hale }
  future-general:
    name: { en: Future General, ru: Юный генерал, bg: Бъдещ генерал }
    description:
      en: "Grows 8% a round. Above half: +150%."
      ru: "Растёт на 8% за раунд. Выше половины: +150%."
      bg: "Расте с 8% на рунд. Над половината: +150%."
    kind: mortal
    icon: wooden-helmet
    health: 135
    offence: 6
    pattern: [toy-brick, strike, strike]
    traits:
      - { on: start, effects: { pay: 72% } }
      - { on: round, times: 8, effects: { heal: 8% } }
      - { might: 150%, if: hale }
  future-judge:
    name: { en: Future Judge, ru: Будущий судья, bg: Бъдещ съдия }
    description:
      en: "Grows 6% a round. Above half: +150%."
      ru: "Растёт на 6% за раунд. Выше половины: +150%."
      bg: "Расте с 6% на рунд. Над половината: +150%."
    kind: mortal
    icon: gavel
    health: 120
    offence: 5
    pattern: [strike, piercing-shriek, strike]
    traits:
      - { on: start, effects: { pay: 72% } }
      - { on: round, times: 8, effects: { heal: 6% } }
      - { might: 150%, if: hale }
  china-dolly:
    name: { en: China Doll, ru: Фарфоровая, bg: Порцеланка }
    description:
      en: "Below half: +120%, and its blows wound."
      ru: "Ниже половины: +120%, и удары ранят."
      bg: "Под половината: +120% и ударите раняват."
    kind: elemental
    icon: voodoo-doll
    health: 75
    offence: 5
    pattern: [fingers-crossed, strike, strike]
    traits:
      - { might: 120%, if: low }
      - { on: plain, if: low, effects: { fester: 40%, rounds: 3 } }
  tin-drummer:
    name: { en: Tin Drummer, ru: Барабанщик, bg: Барабанчик }
    description:
      en: "Below half: +120%, and its blows wound."
      ru: "Ниже половины: +120%, и удары ранят."
      bg: "Под половината: +120% и ударите раняват."
    kind: elemental
    icon: drum
    health: 85
    offence: 5
    pattern: [strike]
    traits:
      - { might: 120%, if: low }
      - { on: plain, if: low, effects: { fester: 40%, rounds: 3 } }
  spoilt-brat:
    name: { en: Brat, ru: Неслух, bg: Глезльо }
    kind: demon
    icon: angry-eyes
    health: 120
    offence: 7
    pattern: [toy-tantrum, strike, piercing-shriek]
  professional-boy:
    name: { en: Whipping Boy, ru: Мальчик, bg: Момчето }
    description:
      en: Each turn he is hit, the prince feels it.
      ru: Бьют его, а доходит до принца.
      bg: Бият него, а го усеща принцът.
    kind: mortal
    icon: bandaged
    health: 120
    offence: 5
    pattern: [fingers-crossed, strike, strike, strike, strike]
    traits: { on: struck, to: allies, effects: { charge: 1 } }
  little-prince:
    name: { en: Prince, ru: Принц, bg: Принцът }
    description:
      en: Resists 60%. Hurt when the boy is hit.
      ru: Стойкость 60%. Страдает, когда бьют мальчика.
      bg: Устоява 60%. Страда, щом бият момчето.
    kind: mortal
    icon: crown
    health: 135
    offence: 7
    pattern: [toy-brick, strike, strike, piercing-shriek, strike]
    traits:
      - { resist: 60% }
      - { on: round, spend: true, to: self, effects: { harm: 480% } }
  only-child:
    name: { en: Only Child, ru: Одиночка, bg: Самотно дете }
    description:
      en: Above half, enrages them both each round.
      ru: Выше половины каждый раунд разъяряет обоих.
      bg: Над половината всеки рунд разярява и двамата.
    kind: undead
    icon: ample-dress
    health: 110
    offence: 5
    pattern: [fingers-crossed, strike, sucking-thumb, strike]
    traits: { on: round, if: hale, to: allies, effects: { rage: 40%, rounds: 1 } }
  mister-nobody:
    name: { en: Mister Nobody, ru: Господин Никто, bg: Господин Никой }
    description:
      en: Resists 60% in a rage. Her fall enrages him.
      ru: В ярости стойкость 60%. Звереет без неё.
      bg: В ярост устоява 60%. Без нея побеснява.
    kind: demon
    icon: invisible
    health: 190
    offence: 7
    pattern: [he-did-it, strike, piercing-shriek, strike]
    traits:
      - { resist: 60%, if: raging }
      - { on: mourn, effects: { rage: 60%, rounds: 5 } }

moves:
  you-are-it:
    name: { en: You're It, ru: Тебе водить, bg: Ти гониш }
    tell:
      en: Come within reach, and it is your turn.
      ru: Подойдёшь — и водить тебе.
      bg: Приближиш ли се, ти си наред.
    answer: hold
    effects: { wound: 110%, rounds: 4 }
  toy-brick:
    name: { en: Toy Brick, ru: Кубик, bg: Кубче }
    tell:
      en: B is for Bruise.
      ru: "На нём буква «С»: синяк."
      bg: На него пише „Ц“ като цицина.
    answer: guard
    damage: 350%
  fingers-crossed:
    name: { en: Not Playing, ru: Я в домике, bg: Пу за мен }
    tell:
      en: It does not count now, and you will be sorry.
      ru: Сейчас не считается, и ты пожалеешь.
      bg: Сега не се брои и ще съжаляваш.
    answer: hold
    damage: 220%
  piercing-shriek:
    name: { en: Screech, ru: Визг, bg: Писък }
    tell:
      en: The breath is still going in.
      ru: Пока что это только вдох.
      bg: Засега само си поема въздух.
    answer: spell
    damage: 120%
  toy-tantrum:
    name: { en: Tantrum, ru: Истерика, bg: Тръшкане }
    tell:
      en: They are the wrong colour, and so are you.
      ru: Они не того цвета, и ты тоже.
      bg: Не са в правилния цвят, ти също.
    answer: guard
    to: everyone
    damage: 300%
  sucking-thumb:
    name: { en: Pretends, ru: Понарошку, bg: Наужким }
    tell:
      en: She is pretending that it never happened.
      ru: Как будто ничего и не было.
      bg: Уж нищо не е станало.
    answer: spell
    strikes: 0
    effects: { heal: 20% }
  he-did-it:
    name: { en: Nobody Did It, ru: Оно само, bg: То само }
    tell:
      en: He broke the vase, too.
      ru: Вазу тоже он разбил.
      bg: И вазата той я счупи.
    answer: guard
    damage: 400%
