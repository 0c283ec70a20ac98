# yaml-language-server: $schema=../../../world.schema.json
monsters:
  dust-devil:
    name: { en: Dust Devil, ru: Пыльный бес, bg: Прашна вихрушка }
    icon: tornado
    description:
      en: Arrives in your eyes first, and then from every side.
      ru: Сначала попадает в глаза, потом налетает со всех сторон.
      bg: Първо ти влиза в очите, после идва от всички страни.
    kind: elemental
    level: 6
    health: 420
    offence: 74
    defence: 8
    traits: { on: start, effects: { weaken: 30%, rounds: 2 } }
    pattern: [scouring-wind, strike, strike]
    loot: { gold: [6, 11], items: storm-glass }

  salt-scorpion:
    name: { en: Salt Scorpion, ru: Соляной скорпион, bg: Солен скорпион }
    icon: scorpion
    description:
      en: Begins in a crust that has to be chipped off. Salt in a wound hurts for a long time.
      ru: Начинает бой в корке, которую надо сколоть. Соль в ране болит долго.
      bg: Започва в кора, която трябва да се откърти. Солта в раната боли дълго.
    kind: beast
    level: 6
    health: 350
    offence: 85
    defence: 20
    traits: { on: start, effects: { shield: 50% } }
    pattern: [salt-in-the-wound, strike, strike]
    loot: { gold: [6, 11], items: scorpion-sting }

  laughing-hyena:
    name: { en: Laughing Hyena, ru: Хохочущая гиена, bg: Кикотеща се хиена }
    icon: hyena-head
    description:
      en: Its joke is catching. Spoil it with a spell before a friend comes to hear.
      ru: Её смех заразителен. Испорти шутку заклинанием, пока не прибежала подружка.
      bg: Смехът ѝ е заразен. Развали шегата със заклинание, преди да е дотичала приятелка.
    kind: beast
    level: 6
    health: 650
    offence: 72
    defence: 12
    pattern: [share-the-joke, strike, strike]
    loot: { gold: [14, 22] }

  giggling-hyena:
    name: { en: Giggling Hyena, ru: Хихикающая гиена, bg: Хилеща се хиена }
    icon: hyena-head
    description:
      en: Did not get it, but came anyway.
      ru: Шутки не поняла, но пришла.
      bg: Не схвана шегата, но дойде.
    kind: beast
    health: 60
    offence: 60

  empty-armour:
    name: { en: Empty Armour, ru: Пустой доспех, bg: Празна броня }
    icon: black-knight-helm
    description:
      en: Nobody is in it, so it sees no reason to stay down the first time.
      ru: Внутри никого, так что с первого раза лежать ему незачем.
      bg: Вътре няма никого, тъй че не вижда защо да остане да лежи от първия път.
    kind: undead
    level: 7
    health: 330
    offence: 78
    defence: 26
    traits: { on: start, effects: { revive: 40% } }
    pattern: [strike, drill-thrust]
    loot: { gold: [14, 22] }

  standard-bearer:
    name: { en: Standard Bearer, ru: Знаменосец, bg: Знаменосец }
    icon: tattered-banner
    description:
      en: The only one who would not lie down. Let him raise the flag, and he fights like a regiment.
      ru: Единственный, кто не лёг. Дай ему поднять знамя — и он дерётся за целый полк.
      bg: Единственият, който не легна. Оставиш ли го да вдигне знамето, се бие за цял полк.
    kind: undead
    level: 7
    health: 600
    offence: 85
    defence: 16
    pattern: [raise-the-colours, strike, strike]
    loot: { gold: [9, 14], items: torn-banner }

  sky-undertaker:
    name: { en: Sky Undertaker, ru: Небесный гробовщик, bg: Небесен гробар }
    icon: vulture
    description:
      en: While it circles, it is waiting for you to swing. Then it drops.
      ru: Пока кружит, ждёт твоего замаха. Потом падает.
      bg: Докато кръжи, чака да замахнеш. После се спуска.
    kind: beast
    level: 7
    health: 570
    offence: 82
    defence: 12
    pattern: [circle-overhead, plummet, strike, strike]
    loot: { gold: [18, 27] }

  relief-drummer:
    name: { en: Relief Drummer, ru: Сменный барабанщик, bg: Резервен тъпанар }
    icon: drum
    description:
      en: Eleven years of warming up. Every second blow comes with a grace note.
      ru: Одиннадцать лет разминки. Каждый второй удар — с форшлагом.
      bg: Единайсет години загрявка. Всеки втори удар е с украшение.
    kind: mortal
    level: 8
    health: 600
    offence: 76
    defence: 18
    traits: { on: attack, every: 2, strike: yes }
    pattern: [strike, strike, rimshot]
    loot: { gold: [19, 29], items: { item: war-paint, chance: 35% } }

  # The puzzle is the count: guard the beats, hurt him in the gaps, and in the end let him have the last word.
  khan-ogrul:
    name: { en: Khan Ogrul, ru: Хан Огрул, bg: Хан Огрул }
    icon: orc-head
    description:
      en: One beat, then two, then three. Once he is losing, he answers every blow with a bigger one.
      ru: Удар, потом два, потом три. А начав проигрывать, на каждый удар отвечает ударом побольше.
      bg: Един удар, после два, после три. Започне ли да губи, на всеки удар отвръща с по-голям.
    kind: mortal
    boss: yes
    level: 8
    health: 1290
    offence: 106
    defence: 20
    pattern: [one-beat, strike, two-beats, strike, three-beats, strike]
    phases:
      - below: 40%
        say:
          en: The Khan forgets the ground and looks at you. Here, at last, is somebody who argues back.
          ru: Хан забывает про землю и смотрит на тебя. Наконец-то есть с кем поспорить.
          bg: Ханът забравя земята и поглежда теб. Най-после някой, с когото да поспори.
        effects: cleanse
        pattern: [have-the-last-word, strike, three-beats, strike]
    loot: { gold: [65, 91], items: black-kumis }

moves:
  scouring-wind:
    name: { en: Scouring Wind, ru: Наждачный ветер, bg: Стържещ вятър }
    tell:
      en: The funnel narrows and begins to scream.
      ru: Воронка сужается и начинает визжать.
      bg: Фунията се стеснява и започва да пищи.
    strikes: 3
  salt-in-the-wound:
    name: { en: Salt in the Wound, ru: Соль на рану, bg: Сол в раната }
    tell:
      en: The white tail curls over its back.
      ru: Белый хвост загибается над спиной.
      bg: Бялата опашка се извива над гърба му.
    effects: { wound: 15%, rounds: 6 }
  share-the-joke:
    name: { en: Share the Joke, ru: Поделиться шуткой, bg: Споделена шега }
    tell:
      en: The hyena looks at you, and starts to shake.
      ru: Гиена смотрит на тебя, и её начинает трясти.
      bg: Хиената те поглежда и започва да се тресе.
    answer: spell
    effects: { summon: giggling-hyena, most: 2, share: { health: 15%, offence: 95%, defence: 50% } }
  drill-thrust:
    name: { en: Drill Thrust, ru: Уставный выпад, bg: Мушкане по устав }
    tell:
      en: The armour comes to attention and counts to two.
      ru: Доспех встаёт смирно и считает до двух.
      bg: Бронята застава мирно и брои до две.
    damage: 55%
  raise-the-colours:
    name: { en: Raise the Colours, ru: Поднять знамя, bg: Вдигане на знамето }
    tell:
      en: He starts to shake out what is left of the flag.
      ru: Он разворачивает то, что осталось от знамени.
      bg: Той започва да развява каквото е останало от знамето.
    answer: spell
    strikes: 0
    effects: { rage: 60%, rounds: 4 }
  circle-overhead:
    name: { en: Circling, ru: Кружение, bg: Кръжене }
    tell:
      en: It hangs just out of reach, inviting a swing.
      ru: Он висит чуть выше твоей руки и приглашает замахнуться.
      bg: Виси малко над ръката ти и те кани да замахнеш.
    answer: hold
    damage: 30%
    effects: breakGuard
  plummet:
    name: { en: Plummet, ru: Камнем вниз, bg: Като камък }
    tell:
      en: Its shadow is growing very quickly.
      ru: Его тень очень быстро растёт.
      bg: Сянката му расте много бързо.
    damage: 70%
  rimshot:
    name: { en: Rimshot, ru: Удар по ободу, bg: Удар по ръба }
    tell:
      en: He eyes your helmet, and twirls a stick.
      ru: Он косится на твой шлем и крутит палочку.
      bg: Хвърля око на шлема ти и завърта палката.
    damage: 20%
    effects: stun
  one-beat:
    name: { en: One, ru: Раз, bg: Едно }
    tell: { en: The Khan lifts one club., ru: Хан поднимает одну палицу., bg: Ханът вдига единия боздуган. }
    damage: 30%
  two-beats:
    name: { en: Two, ru: Два, bg: Две }
    tell: { en: The Khan lifts both clubs., ru: Хан поднимает обе палицы., bg: Ханът вдига двата боздугана. }
    strikes: 2
    damage: 15%
  three-beats:
    name: { en: Three, ru: Три, bg: Три }
    tell:
      en: The Khan lifts both clubs, and draws back his head.
      ru: Хан поднимает обе палицы и откидывает голову.
      bg: Ханът вдига двата боздугана и отмята глава.
    strikes: 3
    damage: 10%
  have-the-last-word:
    name: { en: The Last Word, ru: Последнее слово, bg: Последната дума }
    tell:
      en: The Khan cups an ear. He is waiting for you to say something.
      ru: Хан приставляет ладонь к уху. Ждёт, что ты скажешь.
      bg: Ханът слага длан на ухото си. Чака да кажеш нещо.
    answer: hold
    damage: 100%
