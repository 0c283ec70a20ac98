# yaml-language-server: $schema=../../world.schema.json
armies:
  other-hearthford:
    works:
      text:
        en: Only the real one gets hurt.
        ru: Больно бывает только настоящим.
        bg: Само истинските ги боли.
      traits:
        - { might: 60%, if: low }
        - { might: 60%, if: bleeding }
    fails:
      text:
        en: Look well, and you pass for one of them.
        ru: Цветущий вид? Сойдёшь за одного из них.
        bg: Цъфтиш ли от здраве, минаваш за техен.
      traits: { falter: 20%, if: hale }
    relics: [bottled-tantrum, hair-shirt, promissory-note, dark-under-the-bed]
    small: 80%
    commander:
      name: { en: Their Green, ru: Их площадь, bg: Техният мегдан }
      description:
        en: It is just like ours, except that the pump works.
        ru: Точь-в-точь как наша, только колонка работает.
        bg: Същият като нашия, само че чешмата тече.
      leader: other-warden
      escorts: other-goose
    outposts:
      other-shop:
        name: { en: Their Shop, ru: Их лавка, bg: Техният дюкян }
        description:
          en: Their Odo has bought up all the bandages, and is waiting for the price to rise.
          ru: Их Одо скупил все бинты и ждёт, когда они подорожают.
          bg: Техният Одо е изкупил всички бинтове и чака да поскъпнат.
        leader: other-odo
        escorts: other-goose
        power: { forbids: heal }
        boon: { traits: { on: wounded, effects: { shield: 16% } } }
        taken:
          en: Our Odo has the stock. He gives it to anybody who looks poorly.
          ru: Товар достался нашему Одо. Он раздаёт его всем, кто плохо выглядит.
          bg: Стоката е у нашия Одо. Раздава я на всеки, който изглежда зле.
      other-cooperage:
        name: { en: Their Cooperage, ru: Их бондарня, bg: Тяхната бъчварница }
        description:
          en: Their barrels do not leak. A plain blow only makes them ring.
          ru: Их бочки не текут. От простого удара они только гудят.
          bg: Бъчвите им не текат. От прост удар само кънтят.
        leader: other-cooper
        escorts: [other-neighbour, other-neighbour]
        power: { traits: { falter: 15%, with: plain } }
        boon: { defence: 115% }
        taken:
          en: We have our own cooper back, and his barrels. His wife is being brave.
          ru: Нам вернули нашего бондаря с его бочками. Жена держится.
          bg: Върнахме си нашия бъчвар с бъчвите му. Жена му се държи.
      other-well:
        name: { en: Their Well, ru: Их колодец, bg: Техният кладенец }
        description:
          en: Your reflection in it is sleeping well, and it is your sleep.
          ru: Твоё отражение в нём отлично высыпается. За твой счёт.
          bg: Отражението ти в него си отспива чудесно. За твоя сметка.
        leader: other-you
        power: { offence: 80% }
        boon: { traits: { resist: 40%, if: low } }
        taken:
          en: It shows you as you are. Look bad enough, and nobody likes to hit you.
          ru: Теперь он не льстит. На того, кто так выглядит, рука не поднимается.
          bg: Вече не ласкае. На човек с такъв вид ръка не се вдига.
      other-smithy:
        name: { en: Their Smithy, ru: Их кузница, bg: Тяхната ковачница }
        description:
          en: Their Hilda's mail is just like ours, except that it has no holes.
          ru: Кольчуги у их Хильды совсем как наши, только без дыр.
          bg: Ризниците на тяхната Хилда са като нашите, само че без дупки.
        leader: other-hilda
        escorts: other-neighbour
        power: { offence: 80% }
        boon: { traits: { on: start, to: self, effects: { wound: 1%, rounds: 6 } } }
        taken:
          en: Everybody has tried her knives on a thumb, and can now prove who they are.
          ru: Все попробовали её ножи пальцем. Теперь каждому есть что предъявить.
          bg: Всички пробваха ножовете ѝ с палец. Сега всеки има с какво да се докаже.
      other-chapel:
        name: { en: Their Chapel, ru: Их часовня, bg: Техният параклис }
        description:
          en: Their Anselm's prayers are answered. He is praying for your complexion.
          ru: Молитвы их Ансельма сбываются. Он молится о твоём румянце.
          bg: Молитвите на техния Анселм се сбъдват. Моли се да си с румени бузи.
        leader: other-anselm
        escorts: other-goose
        power: { traits: { falter: 15%, if: hale } }
        boon: { traits: { on: start, effects: { revive: 10% } } }
        taken:
          en: Our Anselm is praying for you instead. It works once, and barely.
          ru: Теперь за тебя молится наш Ансельм. Помогает один раз и еле-еле.
          bg: Сега за теб се моли нашият Анселм. Помага веднъж, и то едва-едва.

monsters:
  other-warden:
    name: { en: Their Warden, ru: Их староста, bg: Тяхната кметица }
    description:
      en: Returns every third blow. Goes easy on anybody below half health.
      ru: Возвращает каждый третий удар. Щадит тех, кто потерял полздоровья.
      bg: Връща всеки трети удар. Щади онези под половин здраве.
    icon: scroll-quill
    kind: demon
    boss: yes
    health: 16000
    offence: 225
    defence: 10
    traits:
      - { on: struck, every: 3, strike: yes }
      - { falter: 60%, if: foe-low }
    pattern: [balanced-ledger, strike, lower-rents]
    phases:
      - below: 67%
        say:
          en: She has been studying you, and has begun to do it better.
          ru: Она к тебе присмотрелась и теперь делает то же, но лучше.
          bg: Огледа те добре и вече прави същото, но по-добре.
        pattern: [balanced-ledger, same-to-you, strike]
      - below: 34%
        say:
          en: She has tried blinking. It is one eye at a time so far.
          ru: Она пробует моргать. Пока по одному глазу.
          bg: Опитва се да мига. Засега с едното око, после с другото.
        pattern: [lower-rents, practised-blink, strike]
  other-neighbour:
    name: { en: Better Neighbour, ru: Образцовый сосед, bg: Примерен съсед }
    description:
      en: Returns everything, even a blow.
      ru: Всегда всё возвращает. Удары тоже.
      bg: Връща всичко, дори ударите.
    icon: farmer
    kind: demon
    health: 380
    offence: 105
    defence: 10
    traits: { on: struck, strike: yes }
  other-goose:
    name: { en: Their Goose, ru: Их гусь, bg: Тяхната гъска }
    icon: goose
    kind: demon
    health: 320
    offence: 105
    defence: 0
    pattern: [strike, improved-peck, strike]
  other-odo:
    name: { en: Their Odo, ru: Их Одо, bg: Техният Одо }
    description:
      en: What you lose in a deal, he gains. Stand en garde and haggle.
      ru: Твой убыток — его прибыль. Встань в стойку и торгуйся.
      bg: Твоята загуба е негова печалба. Заеми стойка и се пазари.
    icon: shop
    kind: demon
    health: 2340
    offence: 205
    defence: 10
    pattern: [strike, tidy-profit, strike]
  other-cooper:
    name: { en: Their Cooper, ru: Их бондарь, bg: Техният бъчвар }
    description:
      en: Puts everybody in a barrel, unless a spell puts him off.
      ru: Закатает своих в бочки, если не сбить его заклинанием.
      bg: Ще обръчи всичките си хора, ако не го спреш със заклинание.
    icon: barrel
    kind: demon
    health: 2480
    offence: 170
    defence: 10
    pattern: [strike, watertight, neater-stroke]
  other-you:
    name: { en: "You, but Better", ru: "Ты, только лучше", bg: "Ти, но по-добре" }
    description:
      en: Returns your blows, more gently once you are below half health.
      ru: Возвращает удары. Слабее, если у тебя меньше половины здоровья.
      bg: Връща ударите ти. По-слабо, щом си под половин здраве.
    icon: mirror-mirror
    kind: demon
    health: 2480
    offence: 150
    defence: 10
    traits:
      - { on: struck, strike: yes }
      - { falter: 45%, if: foe-low }
    pattern: [strike, neater-stroke]
  other-hilda:
    name: { en: Their Hilda, ru: Их Хильда, bg: Тяхната Хилда }
    description:
      en: Let her cut you. Do not let her hammer you.
      ru: Порезать себя дай. Под молот не лезь.
      bg: Остави я да те пореже. Пази се от чука.
    icon: blacksmith
    kind: demon
    health: 2630
    offence: 138
    defence: 10
    pattern: [neater-stroke, strike, truer-hammer]
  other-anselm:
    name: { en: Their Anselm, ru: Их Ансельм, bg: Техният Анселм }
    description:
      en: Wounds close on him at once. He does not turn the other cheek.
      ru: Раны на нём тут же затягиваются. Другую щёку он не подставляет.
      bg: Раните му зарастват веднага. Другата буза не обръща.
    icon: prayer
    kind: demon
    health: 2630
    offence: 210
    defence: 10
    traits: { on: round, effects: cleanse }
    pattern: [strike, same-to-you, strike]

moves:
  neater-stroke:
    name: { en: A Neater Cut, ru: Порез поаккуратнее, bg: По-чист разрез }
    tell: { en: This is how you should have done it., ru: Вот как надо было., bg: Ето как трябваше да стане. }
    effects: { wound: 15%, rounds: 2 }
  balanced-ledger:
    name: { en: The Ledger, ru: Учётная книга, bg: Тефтерът }
    tell: { en: Hers is the heavier one., ru: У этой она потолще., bg: Нейният е по-дебел. }
    answer: none
    damage: 60%
  lower-rents:
    name: { en: Lower Rents, ru: Жильё подешевле, bg: По-ниски наеми }
    tell: { en: She is about to name a figure., ru: Сейчас она назовёт цену., bg: Ей сега ще каже цената. }
    answer: spell
    effects: { weaken: 30%, rounds: 2 }
  same-to-you:
    name: { en: And the Same to You, ru: И тебе того же, bg: Подобно }
    tell: { en: A pleasant smile waits to see what you do., ru: "Тебе мило улыбаются и ждут, что ты сделаешь.", bg: Усмихват ти се мило и чакат какво ще направиш. }
    answer: hold
    damage: 70%
  practised-blink:
    name: { en: A Blink, ru: Моргание, bg: Мигване }
    tell: { en: It is going to be sideways., ru: "Кажется, веки сойдутся с боков.", bg: Май ще е настрани. }
    damage: 80%
  improved-peck:
    name: { en: Peck, ru: Клевок, bg: Клъвване }
    tell: { en: Nobody thought that a goose could be worse., ru: "Никто не думал, что гусь бывает ещё хуже.", bg: "Никой не вярваше, че има и по-зла гъска." }
    damage: 50%
  tidy-profit:
    name: { en: A Tidy Profit, ru: Чистая прибыль, bg: Чиста печалба }
    tell: { en: He has a special price for you., ru: Для тебя у него особая цена., bg: За теб има специална цена. }
    damage: 70%
    effects: { drain: 150% }
  watertight:
    name: { en: Watertight, ru: Без единой щели, bg: Без нито една цепка }
    tell: { en: He is measuring the neighbours., ru: Он снимает с соседей мерку., bg: Взема мярка на съседите. }
    strikes: 0
    answer: spell
    to: allies
    effects: { shield: 280 }
  truer-hammer:
    name: { en: Square on the Nail, ru: Точно по шляпке, bg: Право в пирона }
    tell: { en: She has never once hit her thumb., ru: Она ни разу не попала по пальцу., bg: Нито веднъж не си е ударила палеца. }
    damage: 130%
