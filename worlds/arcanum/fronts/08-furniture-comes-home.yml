# yaml-language-server: $schema=../../world.schema.json
armies:
  furniture-comes-home:
    works:
      text:
        en: Tip it over. Nobody varnishes underneath.
        ru: "Опрокинь: снизу никто не лакирует."
        bg: "Събори ги: отдолу никой не лакира."
      traits: { might: 120%, if: foe-open }
    fails:
      text:
        en: Anything less than a blow polishes out.
        ru: Всё, что не удар, сходит при полировке.
        bg: Каквото не е удар, излиза с полиране.
      traits: { falter: 50%, with: harm }
    relics: [tent-peg, morning-horn, vultures-feather, cracked-cymbal]
    small: 94%
    commander:
      name: { en: The High Road, ru: Большая дорога, bg: Главният път }
      description:
        en: Two thousand oaks are coming home together, under full sail.
        ru: Две тысячи дубов возвращаются домой разом, на всех парусах.
        bg: Две хиляди дъба се прибират заедно, с опънати платна.
      leader: overland-flagship
      escorts: shin-stool
    outposts:
      stool-gap:
        name: { en: The Gap in the Hedge, ru: Дыра в изгороди, bg: Дупката в плета }
        description:
          en: The footstools get through here. Everybody arrives at the battle hopping.
          ru: Здесь пролезают табуретки. До боя все добираются на одной ноге.
          bg: Оттук се промъкват табуретките. Всички стигат до боя на куц крак.
        leader: grand-ottoman
        escorts: [shin-stool, shin-stool]
        power: { health: 85% }
        boon: { traits: { on: guard, effects: { shield: 12% } } }
        taken:
          en: The prisoners turn out to stack. They make a decent barricade.
          ru: Пленные, оказывается, ставятся друг на друга. Вышла неплохая баррикада.
          bg: Оказа се, че пленниците се редят един върху друг. Стана прилична барикада.
      dining-clearing:
        name: { en: The Dining Room, ru: Столовая, bg: Трапезарията }
        description:
          en: It has been laid in a clearing. One does not cast with one's mouth full.
          ru: Накрыто прямо на поляне. С набитым ртом много не наколдуешь.
          bg: Сложено е направо на поляната. С пълна уста не се правят магии.
        leader: gateleg-table
        escorts: dining-room-chair
        power: { traits: { falter: 10%, with: spell } }
        boon: { traits: { on: break, effects: { expose: 10%, rounds: 2 } } }
        taken:
          en: The table has talked. We know where they all keep their screws.
          ru: Стол раскололся. Теперь мы знаем, где у них у всех шурупы.
          bg: Масата проговори. Вече знаем къде са им винтовете на всички.
      wardrobe-reserve:
        name: { en: The Reserve, ru: Резерв, bg: Резервът }
        description:
          en: Wherever you need to get to, they send a wardrobe to stand in front of it.
          ru: Куда бы тебе ни понадобилось, туда уже задвинули шкаф.
          bg: Накъдето и да тръгнеш, вече са пратили гардероб да застане отпред.
        leader: dowager-dresser
        escorts: reserve-wardrobe
        power: { joins: reserve-wardrobe }
        boon: { traits: { might: 70%, if: foe-open } }
        taken:
          en: There was a crowbar at the back of one, under the winter things.
          ru: В одном из них, под зимними вещами, нашёлся ломик.
          bg: В един от тях, под зимните дрехи, се намери кози крак.
      clock-landing:
        name: { en: The Landing, ru: Лестничная площадка, bg: Стълбищната площадка }
        description:
          en: The clock keeps the time for both sides, and hands over rather less than it gets.
          ru: Время для обеих сторон отмеряют эти часы, и нам они недовешивают.
          bg: Часовникът мери времето и на двете страни, а нас ни удря в кантара.
        leader: longcase-grandfather
        power: { rounds: -1 }
        boon: { rounds: 1 }
        taken:
          en: The clock has been searched. It had been keeping quite a lot.
          ru: Часы обыскали. Времени у них нашлось порядочно.
          bg: Претърсиха часовника. Беше скътал доста време.
      spare-bedroom:
        name: { en: The Spare Bedroom, ru: Гостевая спальня, bg: Спалнята за гости }
        description:
          en: It is on the way to the front. People get there in their nightshirts.
          ru: Она по пути на фронт. Оттуда приходят в ночных рубашках.
          bg: Пада се на път за фронта. Оттам хората пристигат по нощници.
        leader: old-four-poster
        escorts: shin-stool
        power: { defence: 85% }
        boon: { health: 130%, offence: 97% }
        taken:
          en: The bed is ours. Everybody is well rested, and in no hurry.
          ru: Кровать наша. Все выспались, и никто никуда не спешит.
          bg: Леглото е наше. Всички са отспали и никой не бърза.

monsters:
  overland-flagship:
    name: { en: The Flagship, ru: Флагман, bg: Флагманът }
    description:
      en: Keels over after each plain blow of her own, and lies open.
      ru: После своего простого удара ложится на бок и теряет стойку.
      bg: След всеки свой обикновен удар се килва и остава без гард.
    icon: galleon
    kind: elemental
    boss: yes
    health: 17100
    offence: 205
    defence: 20
    pattern: [overland-broadside, strike]
    traits: { on: attack, to: self, effects: breakGuard }
    phases:
      - below: 67%
        say:
          en: She has lost her rudder, and is taking the corners very wide.
          ru: Он остался без руля и очень широко входит в повороты.
          bg: Остана без рул и взема завоите много нашироко.
        pattern: [strike, overland-broadside]
      - below: 34%
        say:
          en: She is sinking. Nobody can work out into what.
          ru: Он тонет. Никто не может понять, в чём.
          bg: Потъва. Никой не разбира в какво.
        pattern: [man-the-pumps, strike, overland-broadside, strike]
  dining-room-chair:
    name: { en: Dining Chair, ru: Стул, bg: Стол }
    icon: wooden-chair
    kind: elemental
    unaware: yes
    health: 700
    offence: 95
    defence: 10
    pattern: [do-sit-down, strike]
  shin-stool:
    name: { en: Footstool, ru: Табуретка, bg: Табуретка }
    icon: bar-stool
    kind: elemental
    health: 260
    offence: 80
    pattern: [strike, barked-shin]
  reserve-wardrobe:
    name: { en: Wardrobe, ru: Шкаф, bg: Гардероб }
    icon: lockers
    kind: elemental
    shields: yes
    health: 560
    offence: 120
    defence: 90
  grand-ottoman:
    name: { en: The Grand Ottoman, ru: Великая Оттоманка, bg: Великата отоманка }
    description:
      en: "When a footstool falls, it faints: guard down, and a turn lost."
      ru: Когда падает табуретка, лишается чувств, стойки и хода.
      bg: "Падне ли табуретка, припада: сваля гарда и губи ход."
    icon: armchair
    kind: elemental
    health: 2900
    offence: 240
    defence: 10
    traits: { on: mourn, to: self, effects: breakGuard }
  gateleg-table:
    name: { en: Folding Table, ru: Раскладной стол, bg: Сгъваема маса }
    description:
      en: Three blows, and it folds at the end of its turn, and lies open.
      ru: После трёх ударов складывается в конце хода и теряет стойку.
      bg: След три удара се сгъва в края на хода си и сваля гарда.
    icon: table
    kind: elemental
    health: 4000
    offence: 200
    defence: 10
    pattern: [strike, table-corner]
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: round, if: charged, spend: yes, to: self, effects: breakGuard }
  dowager-dresser:
    name: { en: The Best Dresser, ru: Парадный буфет, bg: Парадният бюфет }
    description:
      en: Throws plates from behind the wardrobe. A spell gets past.
      ru: Швыряет тарелки из-за шкафа. Заклинание до него достанет.
      bg: Мята чинии иззад гардероба. Магия го достига.
    icon: bookshelf
    kind: elemental
    health: 1790
    offence: 138
    defence: 10
    pattern: [strike, the-good-china]
  longcase-grandfather:
    name: { en: Grandfather Clock, ru: Дедушкины часы, bg: Дядовият часовник }
    description:
      en: Strikes one, then two, then three. Do not be there for three.
      ru: Бьют раз, потом два, потом три. Под три лучше не попадать.
      bg: Бие един, после два, после три. Пази се от три.
    icon: cuckoo-clock
    kind: elemental
    unaware: yes
    health: 2620
    offence: 148
    defence: 10
    pattern: [strike, striking-two, striking-three]
  old-four-poster:
    name: { en: The Four-poster, ru: Кровать с балдахином, bg: Легло с балдахин }
    description:
      en: Asleep when you come. Do not touch it while it is turned down.
      ru: Поначалу спит. Не трогай её, когда одеяло откинуто.
      bg: Отначало спи. Не го пипай, когато завивката е отметната.
    icon: bed
    kind: elemental
    unaware: yes
    health: 3020
    offence: 260
    defence: 10
    pattern: [strike, five-more-minutes, strike]

moves:
  overland-broadside:
    name: { en: Broadside, ru: Бортовой залп, bg: Бордов залп }
    tell: { en: She is coming about in somebody's beans., ru: Он разворачивается в чьём-то огороде., bg: Обръща в нечий боб. }
    damage: 40%
    sweep: yes
  man-the-pumps:
    name: { en: Man the Pumps, ru: Все к помпам, bg: Всички на помпите }
    tell: { en: She is about to bail out a ton of road., ru: Сейчас он откачает за борт тонну дороги., bg: Ще изпомпа зад борда цял тон път. }
    answer: spell
    damage: 60%
  do-sit-down:
    name: { en: Do Sit Down, ru: Присаживайся, bg: "Заповядай, седни" }
    tell: { en: It is lining up with the backs of your knees., ru: Он примеряется тебе под коленки., bg: Прицелва се в сгъвките на коленете ти. }
    damage: 60%
  barked-shin:
    name: { en: The Shin, ru: По голени, bg: По пищяла }
    tell: { en: It is just where you are about to step., ru: "Она ровно там, куда ты сейчас шагнёшь.", bg: "Точно там е, където ще стъпиш." }
    effects: { weaken: 20%, rounds: 1 }
  table-corner:
    name: { en: The Corner, ru: Углом, bg: С ръба }
    tell: { en: It is exactly the height of your hip., ru: Он тебе ровно по бедро., bg: Висока е точно до хълбока ти. }
    damage: 80%
  the-good-china:
    name: { en: The Good China, ru: Парадный сервиз, bg: Сервизът за гости }
    tell: { en: It has been saving this for an occasion., ru: Он берёг это для особого случая., bg: Пазел го е за специален случай. }
    answer: spell
    strikes: 3
  striking-two:
    name: { en: Two o'Clock, ru: Два часа, bg: Два часът }
    tell: { en: Something whirrs in its chest., ru: В груди у них что-то жужжит., bg: Нещо бръмчи в гърдите му. }
    strikes: 2
  striking-three:
    name: { en: Three o'Clock, ru: Три часа, bg: Три часът }
    tell: { en: It has taken off its pendulum for this., ru: Ради такого они сняли маятник., bg: За случая си е откачил махалото. }
    strikes: 3
    damage: 20%
  five-more-minutes:
    name: { en: Five More Minutes, ru: Ещё пять минуточек, bg: Още пет минутки }
    tell: { en: The covers are turned down. It looks so soft., ru: Одеяло откинуто. Такая мягкая., bg: Завивката е отметната. Толкова е меко. }
    answer: hold
    effects: { weaken: 50%, rounds: 2 }
