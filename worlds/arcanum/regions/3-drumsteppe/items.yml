# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  black-kumis:
    name: { en: Black Kumis, ru: Чёрный кумыс, bg: Черен кумис }
    description:
      en: Mare's milk with a grudge.
      ru: Кобылье молоко, затаившее обиду.
      bg: Кобилешко мляко, което ти има зъб.
    kind: potion
    price: 40
    effects: { heal: 115 }
  war-paint:
    name: { en: War Paint, ru: Боевая раскраска, bg: Бойна боя }
    description:
      en: Half again as fierce for four rounds. Does not wash out.
      ru: Четыре раунда ты в полтора раза свирепее. Не отстирывается.
      bg: Четири рунда удряш един път и половина по-силно. Не се пере.
    kind: potion
    price: 45
    effects: { rage: 50%, rounds: 4 }

  riders-sabre:
    name: { en: Rider's Sabre, ru: Сабля всадника, bg: Конническа сабя }
    description:
      en: Curved, so that it can go on arguing round a shield.
      ru: Кривая, чтобы продолжать спор и за щитом.
      bg: Извита, за да продължи спора и зад щита.
    kind: weapon
    price: 680
    offence: 7
  khans-drumstick:
    name: { en: Khan's Drumstick, ru: Ханская колотушка, bg: Ханският кияк }
    description:
      en: A young oak, with the bark worn off by use.
      ru: Молодой дуб, с которого от работы слезла кора.
      bg: Млад дъб, олющен от работа.
    kind: weapon
    price: 245
    offence: 8
    traits: { on: attack, every: 3, to: all, effects: { harm: 60% } }
  vulture-crest:
    name: { en: Vulture Crest, ru: Шлем с гребнем грифа, bg: Шлем с лешоядов гребен }
    description:
      en: Whoever wears it looks at people as if they were late.
      ru: В нём смотришь на живых так, будто они задерживаются.
      bg: С него гледаш живите, сякаш закъсняват.
    kind: helmet
    price: 90
    health: 6
    offence: 1
    defence: 1
  lamellar-coat:
    name: { en: Lamellar Coat, ru: Пластинчатый доспех, bg: Люспеста броня }
    description:
      en: Stops blades. Now and then it tries to walk back to the battle.
      ru: Держит клинок. Иногда порывается вернуться на поле боя.
      bg: Спира остриета. От време на време се опитва да се върне в битката.
    kind: armour
    price: 400
    health: 8
    defence: 2
  forty-sheep-coat:
    name: { en: Forty-sheep Coat, ru: Шуба из сорока овец, bg: Кожух от четирийсет овце }
    description:
      en: A blade goes in easily, but takes a long time to find you.
      ru: Клинок входит легко, но долго тебя ищет.
      bg: Острието влиза лесно, но дълго те търси.
    kind: armour
    price: 340
    health: 15
  riding-boots:
    name: { en: Riding Boots, ru: Сапоги для верховой езды, bg: Ботуши за езда }
    description: { en: Bow-legged even when empty., ru: Кривоноги даже пустые., bg: Кривокраки дори когато са празни. }
    kind: boots
    price: 220
    health: 10
  knuckle-ring:
    name: { en: Four-finger Ring, ru: Кольцо на четыре пальца, bg: Пръстен за четири пръста }
    description:
      en: Gruk insists that it is jewellery.
      ru: Грук настаивает, что это украшение.
      bg: Грук настоява, че е бижу.
    kind: ring
    price: 180
    offence: 2
  nose-ring:
    name: { en: Aurochs's Nose Ring, ru: Кольцо из носа тура, bg: Халката на тура }
    description:
      en: Nothing shifts whoever wears it.
      ru: Того, кто его носит, с места не сдвинуть.
      bg: Който я носи, не може да бъде помръднат.
    kind: ring
    price: 70
    health: 5
    defence: 1
  widows-beads:
    name: { en: Widows' Beads, ru: Вдовьи бусы, bg: Вдовишки мъниста }
    description:
      en: One bead from each. It goes round the neck nine times.
      ru: По бусине от каждой. Оборачиваются вокруг шеи девять раз.
      bg: По едно мънисто от всяка. Увиват се девет пъти около врата.
    kind: amulet
    price: 65
    health: 7
    offence: 1

  storm-glass:
    name: { en: Storm Glass, ru: Громовое стекло, bg: Гръмно стъкло }
    description:
      en: Sand that a dust devil has chewed.
      ru: Песок, пожёванный смерчем.
      bg: Пясък, сдъвкан от вихрушка.
    kind: trophy
    price: 20
  torn-banner:
    name: { en: Torn Banner, ru: Рваное знамя, bg: Скъсано знаме }
    description:
      en: Both sides will pay to say that it was the other's.
      ru: Обе стороны заплатят, чтобы объявить его чужим.
      bg: И двете страни ще платят, за да кажат, че е на другата.
    kind: trophy
    price: 30
  scorpion-sting:
    name: { en: Scorpion Sting, ru: Жало скорпиона, bg: Скорпионско жило }
    description: { en: A flavouring., ru: Приправа., bg: Подправка. }
    kind: trophy
    price: 20
  sweet-hay:
    name: { en: Armful of Hay, ru: Охапка сена, bg: Наръч сено }
    description:
      en: The best on the steppe. Somebody will want it.
      ru: Лучшее в степи. Кому-нибудь да сгодится.
      bg: Най-доброто в степта. Все някой ще го поиска.
    kind: trophy
    price: 3
  sky-almanac:
    name: { en: Sky Almanac, ru: Небесный месяцеслов, bg: Небесен календар }
    description:
      en: Says where lightning will strike, if you ask it nicely.
      ru: Скажет, куда ударит молния, если вежливо попросить.
      bg: Казва къде ще падне мълния, ако го помолиш учтиво.
    kind: tome
    price: 240
    spells: dry-lightning
  drummers-primer:
    name: { en: Drummer's Primer, ru: Азбука барабанщика, bg: Буквар на тъпанаря }
    description:
      en: Lesson one is "Hit it". Lesson two is "Again".
      ru: "Урок первый: «Ударь». Урок второй: «Ещё раз»."
      bg: "Урок първи: „Удари“. Урок втори: „Пак“."
    kind: tome
    price: 240
    spells: marching-beat
  salt-lick:
    name: { en: Lump of Salt, ru: Ком соли, bg: Буца сол }
    description:
      en: As big as a head, and more use.
      ru: Размером с голову, а толку больше.
      bg: Колкото глава, но по-полезна.
    kind: quest

spells:
  dry-lightning:
    name: { en: Dry Lightning, ru: Сухая молния, bg: Суха мълния }
    description:
      en: A blow, and a spark after it that ignores defence.
      ru: Удар, а за ним искра, которой нет дела до защиты.
      bg: Удар, а след него искра, която пренебрегва защитата.
    level: 6
    effects: { harm: 25% }
  marching-beat:
    name: { en: Marching Beat, ru: Походный ритм, bg: Походен ритъм }
    description:
      en: "A blow that sets the pace: 15% more offence for two rounds."
      ru: "Удар, задающий темп: два раунда атака на 15% выше."
      bg: "Удар, който дава такт: 15% повече атака за два рунда."
    level: 7
    effects: { rage: 15%, rounds: 2 }
