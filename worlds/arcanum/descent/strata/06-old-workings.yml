# yaml-language-server: $schema=../../../world.schema.json
strata:
  old-workings:
    name: { en: The Old Workings, ru: Старые выработки, bg: Старият рудник }
    text:
      en: The owners left, then the coal ran out. Nobody blew the whistle, so the shift is still on. No naked lights.
      ru: Хозяева уехали, уголь кончился. Гудка не было, так что смена продолжается. Огня не зажигать.
      bg: Собствениците си отидоха, въглищата свършиха. Сирена нямаше, тъй че смяната продължава. Не пали огън.
    description:
      en: "Firedamp: each spell burns all monsters for 35% of your offence, and you for 3%."
      ru: "Газ: любые чары жгут всех монстров на 35% твоей атаки, а тебя на 3% здоровья."
      bg: "Газ: всяка магия гори всички чудовища с 35% от атаката ти, а теб с 3% здраве."
    hero:
      traits: { on: cast, to: all, effects: [{ harm: 35% }, { pay: 3% }] }
    encounters:
      - sappers
      - miner-and-canary
      - runaway-tub
      - hammer-and-steel
      - the-misfire
      - bad-air
      - cage-and-weight
      - pony-in-the-road
      - the-rat-king
      - the-mother-lode
    events:
      - blind-smith
      - sleeping-dragon
      - company-store
      - pit-lamp-room
      - last-pit-prop

encounters:
  runaway-tub:
    name: { en: The Runaway Tub, ru: Вагонетка сорвалась, bg: Изтърваната вагонетка }
    description:
      en: It arrives every fourth round. Each third knocked off it sends it back uphill.
      ru: Она доезжает за четыре раунда. Отбей треть, и она покатится с самого верха.
      bg: Пристига за четири рунда. Откъртиш ли ѝ третина, тръгва пак отгоре.
    monsters: [coal-tub, tub-putter, tub-brakeman]
  hammer-and-steel:
    name: { en: Hammer and Steel, ru: Молот и бур, bg: Чук и длето }
    description:
      en: One holds the drill, one swings. Distract the holder, and he forgets to duck.
      ru: Один держит бур, другой бьёт. Отвлеки первого, и он забудет пригнуться.
      bg: Единият държи длетото, другият удря. Разсей първия и ще забрави да клекне.
    monsters: [steel-holder, sledge-swinger]
  the-misfire:
    name: { en: The Misfire, ru: Осечка, bg: Засечката }
    description:
      en: Put out two of his fuses, and he will go and look down the hole.
      ru: Погаси ему два фитиля, и он пойдёт заглянуть в шпур.
      bg: Угаси му два фитила и ще иде да надникне в дупката.
    monsters: [pit-shotfirer, shotfirers-mate]
  bad-air:
    name: { en: Bad Air, ru: Спёртый воздух, bg: Лош въздух }
    description:
      en: It thickens after round 4. Only the boy with the door keeps it down.
      ru: После четвёртого раунда он густеет. Разгоняет его только мальчик при двери.
      bg: След четвъртия рунд се сгъстява. Разрежда го само момчето при вратата.
    rank: elite
    patience: 4
    monsters: [trapper-boy, pit-blackdamp, pit-stinkdamp]
  cage-and-weight:
    name: { en: Cage and Counterweight, ru: Клеть и противовес, bg: Клетка и противотежест }
    description:
      en: They drop by turns. Jolt the weight into step, and one guard does for both.
      ru: Они падают по очереди. Сбей противовес в такт, и хватит одной стойки.
      bg: Падат на смени. Вкарай тежестта в такт и един гард стига за двете.
    rank: elite
    monsters: [shaft-cage, shaft-counterweight, shaft-banksman]
  pony-in-the-road:
    name: { en: The Pit Pony, ru: Шахтный пони, bg: Рудничното конче }
    description:
      en: He blocks the whole road, but lies down after every third round. Be ready.
      ru: Он перегородил весь штрек, но после каждого третьего раунда ложится. Лови миг.
      bg: Запречва цялата галерия, но след всеки трети рунд ляга. Не изпускай мига.
    rank: elite
    monsters: [stubborn-pit-pony, pony-driver, coal-picker]
  the-mother-lode:
    name: { en: The Mother Lode, ru: Главная жила, bg: Главната жила }
    description:
      en: Strike it round after round and it gets rich. Stop once, and you lose the seam.
      ru: Бей её раунд за раундом, и пойдёт руда. Раз прервёшься, и жила потеряна.
      bg: Удряй я рунд след рунд и тръгва руда. Спреш ли веднъж, губиш жилата.
    rank: guardian
    patience: 20
    monsters: [living-lode, claim-jumper]

events:
  company-store:
    name: { en: The Company Store, ru: Рудничная лавка, bg: Рудничната лавка }
    text:
      en: Everything is on credit. The storekeeper has your page ready, and it already has something on it.
      ru: Здесь всё в долг. Страница на тебя уже заведена, и на ней уже что-то записано.
      bg: Всичко е на вересия. Страницата ти е готова и на нея вече пише нещо.
    choices:
      - label: { en: Put it on the slate, ru: Взять под запись, bg: Пиши го в тефтера }
        relic: 2
        traits: { on: start, effects: { pay: 3% } }
        after:
          en: It will be stopped out of you at the start of every shift.
          ru: Удерживать будут в начале каждой смены.
          bg: Ще ти удържат в началото на всяка смяна.
      - label: { en: Sell your boots, ru: Продать сапоги, bg: Продай си ботушите }
        defence: -1
        obols: 60
        after:
          en: They are in the window before you have stood up, at twice the price.
          ru: Ты ещё на полу, а они уже в витрине, вдвое дороже.
          bg: Преди да станеш, те са на витрината, на двойна цена.
  pit-lamp-room:
    name: { en: The Lamp Room, ru: Ламповая, bg: Лампистерията }
    text:
      en: One lamp is left on the rack. It can be had with its safety gauze, or brighter.
      ru: На полке осталась одна лампа. Её можно взять с защитной сеткой, а можно поярче.
      bg: На рафта е останала една лампа. Може с предпазната мрежа, а може и по-ярка.
    choices:
      - label: { en: With the gauze, ru: С сеткой, bg: С мрежата }
        obols: -25
        traits: { on: cast, effects: { shield: 3% } }
        after:
          en: The deposit is returned at the surface.
          ru: Залог возвращают на поверхности.
          bg: Депозитът се връща на повърхността.
      - label: { en: Without, ru: Без сетки, bg: Без нея }
        health: -15%
        traits: { might: 25%, with: spell }
        after:
          en: You had no real use for eyebrows.
          ru: Брови тебе всё равно были ни к чему.
          bg: И без това не ти трябваха вежди.
  last-pit-prop:
    name: { en: The Last Prop, ru: Последняя крепь, bg: Последната подпора }
    text:
      en: A miner has held up the roof since the prop went. He asks if you would take it for a minute. There is a strongbox under his foot.
      ru: С тех пор как рухнула крепь, кровлю держит шахтёр. Он просит подменить его на минутку. Под ногой у него сундучок.
      bg: Откакто подпората паднала, тавана го крепи един миньор. Моли да го смениш за минутка. Под крака му има ковчеже.
    choices:
      - label: { en: Take it for a minute, ru: Подменить на минутку, bg: Смени го за минутка }
        health: -20%
        offence: 3
        maxHealth: 10
        after:
          en: He is back in two days. It does wonders for the shoulders.
          ru: Он возвращается через два дня. Для плеч очень полезно.
          bg: Връща се след два дни. За раменете е чудесно.
      - label: { en: Pull out the box, ru: Выдернуть сундучок, bg: Измъкни ковчежето }
        obols: 45
        gamble: { chance: 40%, win: { obols: 10 }, lose: { health: -28% } }
        after:
          en: He is now three inches shorter than the roof requires.
          ru: Теперь он на вершок ниже, чем требует кровля.
          bg: Сега е с педя по-нисък, отколкото иска таванът.

monsters:
  coal-tub:
    name: { en: Tub, ru: Вагонетка, bg: Вагонетка }
    kind: elemental
    icon: mine-wagon
    health: 135
    offence: 8
    defence: 2
    pattern: [tub-far-off, tub-far-off, tub-close, tub-arrives]
    phases:
      - below: 67%
        say:
          en: It jumps the rails, and is hauled back to the top.
          ru: Она сходит с рельсов, и её тащат обратно наверх.
          bg: Дерайлира и я изтеглят обратно горе.
        pattern: [tub-far-off, tub-far-off, tub-close, tub-arrives]
      - below: 34%
        say:
          en: Back to the top again, on three wheels.
          ru: Снова наверх, уже на трёх колёсах.
          bg: Пак нагоре, вече на три колела.
        pattern: [tub-far-off, tub-far-off, tub-close, tub-arrives]
  tub-putter:
    name: { en: Putter, ru: Откатчик, bg: Извозвач }
    kind: undead
    icon: miner
    health: 65
    offence: 6
    pattern: [pit-shovel, strike, strike, strike]
  tub-brakeman:
    name: { en: Brakeman, ru: Тормозной, bg: Спирач }
    kind: undead
    icon: lever
    health: 55
    offence: 6
    pattern: [pit-language, strike, strike]
  steel-holder:
    name: { en: Holder, ru: Бурщик, bg: Държач }
    kind: undead
    icon: mining-helmet
    health: 125
    offence: 7
    pattern: [ducks-in-time, strike, strike]
  sledge-swinger:
    name: { en: Hammerman, ru: Молотобоец, bg: Чукар }
    kind: undead
    icon: flat-hammer
    health: 110
    offence: 8
    defence: 2
    pattern: [long-backswing, sledge-down, strike]
  pit-shotfirer:
    name: { en: Shotfirer, ru: Запальщик, bg: Бомбаджия }
    description:
      en: Interrupted twice, he loses half his health.
      ru: "Сорви два приёма: потеряет полздоровья."
      bg: Прекъснат два пъти, губи половин здраве.
    kind: undead
    icon: dynamite
    health: 160
    offence: 6
    defence: 3
    pattern: [short-fuse, cutting-fuse, cutting-fuse]
    traits: { on: plain, every: 2, effects: { pay: 50% } }
  shotfirers-mate:
    name: { en: Mate, ru: Подручный, bg: Помощник }
    kind: undead
    icon: dwarf-face
    health: 70
    offence: 6
    pattern: [pit-shovel, strike, strike, strike]
  trapper-boy:
    name: { en: Door Boy, ru: Дверовой, bg: Вратарче }
    kind: undead
    icon: wooden-door
    health: 30
    offence: 5
    pattern: [through-draught, strike, strike, strike]
  pit-blackdamp:
    name: { en: Blackdamp, ru: Мёртвый воздух, bg: Задушлив газ }
    kind: elemental
    icon: fluffy-cloud
    health: 130
    offence: 7
    pattern: [damp-smother, strike, strike, strike]
  pit-stinkdamp:
    name: { en: Stinkdamp, ru: Вонючий газ, bg: Смрадлив газ }
    kind: elemental
    icon: poison-cloud
    health: 110
    offence: 7
    pattern: [bad-eggs-whiff, strike, strike]
  shaft-cage:
    name: { en: Cage, ru: Клеть, bg: Клетка }
    kind: elemental
    icon: cage
    health: 105
    offence: 7
    defence: 2
    pattern: [down-the-shaft, up-the-shaft, up-the-shaft]
  shaft-counterweight:
    name: { en: Counterweight, ru: Противовес, bg: Противотежест }
    description:
      en: The first 2 blows each delay it a round.
      ru: Первые 2 удара задержат его на раунд каждый.
      bg: Първите 2 удара я бавят с по един рунд.
    kind: elemental
    icon: weight
    health: 125
    offence: 7
    defence: 2
    pattern: [up-the-shaft, up-the-shaft, down-the-shaft]
    traits: { on: struck, times: 2, to: self, effects: breakGuard }
  shaft-banksman:
    name: { en: Banksman, ru: Стволовой, bg: Сигналист }
    kind: undead
    icon: whistle
    health: 60
    offence: 7
    pattern: [pit-language, strike]
  stubborn-pit-pony:
    name: { en: Pit Pony, ru: Пони, bg: Конче }
    description:
      en: Drops his guard after every 3rd round.
      ru: Теряет стойку после каждого 3-го раунда.
      bg: Сваля гарда след всеки 3-ти рунд.
    kind: beast
    icon: donkey
    health: 150
    offence: 6
    defence: 4
    shields: yes
    pattern: [both-hooves, strike, strike]
    traits: { on: round, every: 3, to: self, effects: breakGuard }
  pony-driver:
    name: { en: Driver, ru: Коногон, bg: Коняр }
    kind: undead
    icon: whip
    health: 42
    offence: 8
    pattern: [pit-language, strike]
  coal-picker:
    name: { en: Coal Picker, ru: Выборщица, bg: Подбирачка }
    kind: undead
    icon: thrown-charcoal
    health: 42
    offence: 8
    pattern: [strike, lump-of-slate, strike]
  living-lode:
    name: { en: Lode, ru: Жила, bg: Жила }
    description:
      en: Takes −40%; double after 3 rounds of blows. A pause heals its wounds.
      ru: Урон ей −40%; после 3 ударов подряд двойной. Пауза затягивает её раны.
      bg: Понася −40%; двойно след 3 поредни удара. Пауза затваря раните ѝ.
    kind: elemental
    icon: gold-mine
    health: 255
    offence: 7
    pattern: [hanging-wall, strike, strike]
    traits:
      - { resist: 40% }
      - { frail: 235%, if: charged }
      - { on: struck, effects: [{ charge: 1 }, { shield: 1 }] }
      - { on: round, if: bare, spend: yes, effects: cleanse }
      - { on: round, if: shielded, to: self, effects: dispel }
  claim-jumper:
    name: { en: Claim Jumper, ru: Старатель, bg: Иманяр }
    kind: mortal
    icon: bandit
    health: 55
    offence: 6
    pattern: [pit-language, strike, strike]

moves:
  tub-far-off:
    name: { en: Rumbles, ru: Громыхает, bg: Трополи }
    tell:
      en: It is still a long way up.
      ru: Она ещё высоко.
      bg: Още е високо.
    answer: none
    strikes: 0
  tub-close:
    name: { en: Last Bend, ru: Поворот, bg: Последен завой }
    tell:
      en: After this there is no sending it back.
      ru: После него её уже не вернуть.
      bg: След него няма връщане.
    answer: none
    strikes: 0
  tub-arrives:
    name: { en: Arrives, ru: Прибытие, bg: Пристига }
    tell:
      en: It is exactly as wide as the tunnel.
      ru: Она шириной ровно со штрек.
      bg: Широка е точно колкото галерията.
    answer: none
    damage: 500%
  pit-shovel:
    name: { en: Shovel, ru: Лопата, bg: Лопата }
    tell:
      en: You are the nearest thing to coal.
      ru: Ничего более похожего на уголь тут нет.
      bg: Ти си най-близкото до въглища.
    answer: guard
    damage: 330%
  pit-language:
    name: { en: Pit Language, ru: Шахтёрское слово, bg: Миньорска дума }
    tell:
      en: It has been known to split rock.
      ru: От него, бывало, трескалась порода.
      bg: Случвало се е да цепи скала.
    answer: spell
    damage: 170%
  ducks-in-time:
    name: { en: Ducks, ru: Пригнуться, bg: Прикляква }
    tell:
      en: Forty years, and he has never lost count.
      ru: За сорок лет он ни разу не сбился.
      bg: За четирийсет години не е сбъркал броенето.
    answer: spell
    strikes: 0
    effects: { shield: 30% }
  long-backswing:
    name: { en: Backswing, ru: Замах, bg: Замах }
    tell:
      en: Do not stand behind him.
      ru: Не стой у него за спиной.
      bg: Не стой зад него.
    answer: hold
    damage: 200%
  sledge-down:
    name: { en: Sledge, ru: Кувалда, bg: Тежък чук }
    tell:
      en: He trusts everybody to be out of the way.
      ru: Он верит, что все отошли.
      bg: Вярва, че всички са се дръпнали.
    answer: guard
    to: everyone
    damage: 500%
  short-fuse:
    name: { en: Short Fuse, ru: Короткий фитиль, bg: Къс фитил }
    tell:
      en: He pays for them himself.
      ru: Он покупает их на свои.
      bg: Плаща ги от джоба си.
    answer: spell
    damage: 400%
  cutting-fuse:
    name: { en: Cuts a fuse, ru: Режет фитиль, bg: Реже фитил }
    tell:
      en: A little shorter than the last.
      ru: Чуть короче прежнего.
      bg: Малко по-къс от предишния.
    answer: none
    strikes: 0
  through-draught:
    name: { en: Draught, ru: Сквозняк, bg: Течение }
    tell:
      en: It takes the strength out of all who do not brace.
      ru: Продует всех, кто не укрылся.
      bg: Изсмуква силите на всеки, който не се пази.
    answer: guard
    strikes: 0
    to: everyone
    effects: { weaken: 50%, rounds: 4 }
  damp-smother:
    name: { en: Smother, ru: Удушье, bg: Задушаване }
    tell:
      en: The lamp burns low.
      ru: Лампа еле горит.
      bg: Лампата едва мъждука.
    answer: guard
    damage: 380%
  bad-eggs-whiff:
    name: { en: Bad Eggs, ru: Тухлые яйца, bg: Развалени яйца }
    tell:
      en: Everybody looks at everybody else.
      ru: Все переглядываются.
      bg: Всички се споглеждат.
    answer: spell
    damage: 200%
  down-the-shaft:
    name: { en: Going Down, ru: Спуск, bg: Надолу }
    tell:
      en: You are standing on the chalk cross.
      ru: Ты стоишь как раз на меловом кресте.
      bg: Стоиш точно на тебеширения кръст.
    answer: guard
    damage: 500%
  up-the-shaft:
    name: { en: Going up, ru: Подъём, bg: Нагоре }
    tell:
      en: The rope creaks.
      ru: Канат скрипит.
      bg: Въжето скърца.
    answer: none
    strikes: 0
  both-hooves:
    name: { en: Both Hooves, ru: Оба копыта, bg: Къч }
    tell:
      en: This is the end that he cannot turn round.
      ru: Развернуться ему негде, так что он к тебе этим концом.
      bg: Няма къде да се обърне и е с този край към теб.
    answer: guard
    damage: 350%
  lump-of-slate:
    name: { en: Slate, ru: Пустая порода, bg: Шиста }
    tell:
      en: It is no good for burning.
      ru: В топку она всё равно не годится.
      bg: И без това не гори.
    answer: none
    damage: 150%
  hanging-wall:
    name: { en: Overhang, ru: Закол, bg: Надвиснал блок }
    tell:
      en: You could stop digging, of course.
      ru: Можно, конечно, и перестать копать.
      bg: Можеш, разбира се, и да спреш да копаеш.
    answer: guard
    damage: 300%
