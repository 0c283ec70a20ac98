# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  birch-sap:
    name: { en: Birch Sap, ru: Берёзовая живица, bg: Брезова мъзга }
    description:
      en: Drawn from a tree that was asleep and will not miss it.
      ru: Взята у дерева, пока оно спало. Оно не хватится.
      bg: Източена от заспало дърво. Няма да му липсва.
    kind: potion
    price: 25
    effects: { heal: 85 }
  wasp-jar:
    name: { en: Jar of Wasps, ru: Банка с осами, bg: Буркан с оси }
    description: { en: Shake well before throwing., ru: Перед броском взболтать., bg: Преди хвърляне се разклаща. }
    kind: potion
    price: 30
    effects: [{ harm: 40 }, { wound: 25, rounds: 3 }]
  dozing-apple:
    name: { en: Dozing Apple, ru: Сонное яблоко, bg: Сънена ябълка }
    description:
      en: Whoever it hits nods off for a round.
      ru: В кого попадёт, тот на раунд задремлет.
      bg: Когото уцели, задрямва за един рунд.
    kind: potion
    price: 40
    effects: stun

  willow-glaive:
    name: { en: Willow Glaive, ru: Ивовая глефа, bg: Върбова глефа }
    description: { en: Does not even whistle., ru: Даже не свистит., bg: Дори не свисти. }
    kind: weapon
    price: 400
    offence: 5
  tuning-fork:
    name: { en: Singer's Tuning Fork, ru: Камертон Певицы, bg: Камертонът на Певицата }
    description:
      en: As long as a pitchfork. Whatever it strikes gives an A.
      ru: Длиной с вилы. По чему ни ударь, выходит ля.
      bg: Дълъг колкото вила. Каквото и да удари, излиза ла.
    kind: weapon
    price: 160
    offence: 6
    traits: { on: foil, effects: { harm: 70% } }
  bark-shield:
    name: { en: Living Bark Shield, ru: Щит из живой коры, bg: Щит от жива кора }
    description:
      en: Heals its own dents. Water it weekly.
      ru: Сам заращивает вмятины. Поливать раз в неделю.
      bg: Сам си заздравява вдлъбнатините. Полива се всяка седмица.
    kind: shield
    price: 320
    defence: 2
  messengers-hat:
    name: { en: Messenger's Hat, ru: Шляпа гонца, bg: Шапка на пратеник }
    description: { en: Well ventilated., ru: Хорошо проветривается., bg: Добре се проветрява. }
    kind: helmet
    price: 20
    health: 4
  understudys-hood:
    name: { en: Understudy's Hood, ru: Капюшон дублёра, bg: Качулката на дубльора }
    description:
      en: Three centuries of keeping out draughts.
      ru: Триста лет бережёт от сквозняков.
      bg: Три века пази от течение.
    kind: helmet
    price: 55
    health: 5
    defence: 1
  leaf-mail:
    name: { en: Leaf Mail, ru: Лиственная броня, bg: Листна ризница }
    description:
      en: Evergreen, the seller swears.
      ru: Вечнозелёная, как клянётся продавщица.
      bg: Вечнозелена, кълне се продавачката.
    kind: armour
    price: 250
    health: 8
    defence: 1
  felt-slippers:
    name: { en: Felt Slippers, ru: Войлочные тапочки, bg: Плъстени терлици }
    description:
      en: Compulsory, and surprisingly sturdy.
      ru: Обязательны к ношению и на диво прочны.
      bg: Задължителни и учудващо здрави.
    kind: boots
    price: 110
    health: 6
  thumb-ring:
    name: { en: Archer's Thumb Ring, ru: Кольцо лучника, bg: Стрелчески пръстен }
    description:
      en: Improves the aim of anything, even a club.
      ru: Добавляет меткости чему угодно, даже дубине.
      bg: Прави точно всичко, дори сопата.
    kind: ring
    price: 110
    health: 1
    offence: 1
  dreamcatcher:
    name: { en: Dreamcatcher, ru: Ловец снов, bg: Капан за сънища }
    description:
      en: There is still a bit of regatta in it.
      ru: В нём застрял кусочек регаты.
      bg: В него още има парченце регата.
    kind: amulet
    price: 40
    health: 3
    offence: 1

  nightingale-feather:
    name: { en: Nightingale Feather, ru: Соловьиное перо, bg: Славеево перо }
    description:
      en: Makes any bag feel lighter, and its bearer too.
      ru: С ним легче и сумке, и тому, кто её несёт.
      bg: С него олеква и на торбата, и на онзи, който я носи.
    kind: charm
    price: 90
    health: 8
  boar-tusk:
    name: { en: Boar Tusk, ru: Кабаний клык, bg: Глигански бивник }
    description:
      en: Elves carve it into very quiet whistles.
      ru: Эльфы режут из него очень тихие свистки.
      bg: Елфите дялат от него много тихи свирки.
    kind: trophy
    price: 24
  moth-dust:
    name: { en: Moth Dust, ru: Пыльца мотылька, bg: Пеперуден прашец }
    description:
      en: Other people's dreams, sold by the pinch.
      ru: Чужие сны, продаются щепотками.
      bg: Чужди сънища, продават се на щипка.
    kind: trophy
    price: 20
  treatise-on-brambles:
    name: { en: Treatise on Brambles, ru: Трактат о ежевике, bg: Трактат за къпините }
    description: { en: Turn the pages with gloves., ru: Листать в перчатках., bg: Прелиства се с ръкавици. }
    kind: tome
    price: 160
    spells: bramble-lash
  book-of-rounds:
    name: { en: Book of Lullabies, ru: Книга колыбельных, bg: Книга с приспивни песни }
    description: { en: Nobody has ever read to the end., ru: До конца её не дочитал никто., bg: Никой не я е дочел. }
    kind: tome
    price: 160
    spells: drowse
  harp-frame:
    name: { en: Unstrung Harp, ru: Арфа без струн, bg: Арфа без струни }
    description:
      en: The pegs are made for something as fine as hair.
      ru: Колки рассчитаны на что-то не толще волоса.
      bg: Ключовете са за нещо тънко като косъм.
    kind: quest
  spare-bowstring:
    name: { en: Spare Bowstring, ru: Запасная тетива, bg: Резервна тетива }
    description:
      en: Thick, waxed and unmusical.
      ru: Толстая, вощёная и немузыкальная.
      bg: Дебела, навосъчена и немузикална.
    kind: quest
  moon-silk:
    name: { en: Moon Silk, ru: Лунный шёлк, bg: Лунна коприна }
    description:
      en: It hums in your pocket, in tune.
      ru: Гудит в кармане и не фальшивит.
      bg: Звънти в джоба ти, и то вярно.
    kind: quest
  cradle-harp:
    name: { en: Cradle Harp, ru: Колыбельная арфа, bg: Люлчина арфа }
    description: { en: Do not play it while standing., ru: Стоя не играть., bg: Да не се свири на крак. }
    kind: quest

spells:
  bramble-lash:
    name: { en: Bramble Lash, ru: Ежевичная плеть, bg: Къпинов бич }
    description:
      en: The thorns stay in for three rounds.
      ru: Шипы сидят в ране три раунда.
      bg: Бодлите остават в раната три рунда.
    level: 4
    damage: 10%
    effects: { wound: 10%, rounds: 3 }
  drowse:
    name: { en: Drowse, ru: Дрёма, bg: Дрямка }
    description:
      en: A blow that leaves the enemy yawning and 15% weaker for two rounds.
      ru: Удар, после которого враг два раунда зевает и бьёт на 15% слабее.
      bg: Удар, след който врагът два рунда се прозява и удря с 15% по-слабо.
    level: 5
    damage: 5%
    effects: { weaken: 15%, rounds: 2 }
