# yaml-language-server: $schema=../../../world.schema.json
monsters:
  helmet-crab:
    name: { en: Helmet Crab, ru: Краб-шлемонос, bg: Рак шлемоносец }
    icon: crab
    description:
      en: When it is hurt, it shuts the visor.
      ru: Когда ему больно, опускает забрало.
      bg: Заболи ли го, спуска забралото.
    kind: beast
    level: 9
    health: 490
    offence: 109
    defence: 50
    traits: { on: wounded, effects: { shield: 35% } }
    pattern: [strike, vice-claw]
    loot: { gold: [10, 16], items: vacated-helmet }

  old-salamander:
    name: { en: Old Salamander, ru: Старая саламандра, bg: Стар саламандър }
    icon: salamander
    description:
      en: Retired, but flares up at the young. It has no patience with the dead or with other elementals.
      ru: На покое, но вспыхивает при виде молодёжи. Мертвецов и чужих элементалей не выносит.
      bg: Пенсиониран е, но пламва при вида на младежта. Не понася мъртъвци и чужди елементали.
    kind: elemental
    level: 9
    health: 860
    offence: 142
    defence: 24
    traits: [{ bane: 100%, against: undead }, { bane: 100%, against: elemental }]
    pattern: [flare-up, strike, strike]
    loot: { gold: [32, 45] }

  stray-reflection:
    name: { en: Stray Reflection, ru: Бродячее отражение, bg: Бездомно отражение }
    icon: mirror-mirror
    description:
      en: Does whatever you do, slightly better. Do nothing, and it is at a loss.
      ru: Делает то же, что и ты, чуть лучше. Не делай ничего — и оно растеряется.
      bg: Прави каквото и ти, малко по-добре. Не прави нищо и ще се обърка.
    kind: elemental
    level: 10
    health: 890
    offence: 121
    defence: 30
    pattern: [mirror-you, mirror-you, strike, strike]
    loot: { gold: [32, 45] }

  thunder-petrel:
    name: { en: Thunder Petrel, ru: Громовой буревестник, bg: Гръмовен буревестник }
    icon: seagull
    description:
      en: Nests in the lamp. Ground its charge with a spell, because no guard will.
      ru: "Свил гнездо в фонаре. Разряжай его заклинанием: защита тут не поможет."
      bg: Гнезди във фенера. Разреди го със заклинание, защото гардът не помага.
    kind: beast
    level: 10
    health: 1060
    offence: 122
    defence: 20
    pattern: [gather-charge, strike]
    loot: { gold: [32, 45] }

  window-siren:
    name: { en: Window Siren, ru: Сирена в окне, bg: Сирена на прозореца }
    icon: mermaid
    description:
      en: Sings until you lower your guard to listen, then drops a flowerpot.
      ru: Поёт, пока ты не заслушаешься и не опустишь руки, а потом роняет горшок с цветком.
      bg: Пее, докато не свалиш гарда да я послушаш, после пуска саксия.
    kind: demon
    level: 10
    health: 1110
    offence: 134
    defence: 24
    pattern: [serenade, strike, flowerpot]
    loot: { gold: [13, 19], items: black-pearl }

  masked-footman:
    name: { en: Masked Footman, ru: Лакей в маске, bg: Маскиран лакей }
    icon: domino-mask
    description:
      en: Every third blow relieves you of your guard, as he would of your coat.
      ru: Каждым третьим ударом принимает у тебя стойку, как пальто.
      bg: С всеки трети удар ти поема гарда, както би ти поел палтото.
    kind: mortal
    level: 10
    health: 1230
    offence: 108
    defence: 36
    traits: { on: attack, every: 3, effects: breakGuard }
    pattern: [strike, strike, show-the-door]
    loot: { gold: [39, 54] }

  food-taster:
    name: { en: Food Taster, ru: Дегустатор, bg: Дегустатор }
    icon: gluttony
    description:
      en: Has tried a little of everyone. Each plain blow is a nibble that does him good.
      ru: Попробовал всех понемногу. Каждый простой удар — кусочек, который идёт ему впрок.
      bg: Опитал е по малко от всекиго. Всеки обикновен удар е хапка, която му се отразява добре.
    kind: demon
    level: 11
    health: 860
    offence: 106
    defence: 28
    traits: { on: attack, effects: { drain: 150% } }
    pattern: [strike, second-helping]
    loot: { gold: [32, 45], items: { item: heartwine, chance: 40% } }

  # The puzzle is the tide: two rounds in which only defence is any use, then slack water for everything at once.
  drowned-ferryman:
    name: { en: The Drowned Ferryman, ru: Утонувший паромщик, bg: Удавеният салджия }
    icon: grim-reaper
    description:
      en: The ebb punishes a blow, the wave needs your guard, and the slack water is yours.
      ru: Отлив карает за удар, волна требует защиты, а стоячая вода — твоя.
      bg: Отливът наказва удара, вълната иска гард, а затишието е твое.
    kind: undead
    boss: yes
    level: 10
    health: 2400
    offence: 144
    defence: 30
    pattern: [ebb, ninth-wave, strike, strike, strike]
    phases:
      - below: 40%
        say:
          en: The ferryman kicks out the shutters. The sea was only waiting outside.
          ru: Паромщик вышибает ставни. Море только и ждало снаружи.
          bg: Салджията избива капаците. Морето само това е чакало отвън.
        effects: { wound: 8%, rounds: 8 }
        pattern: [strike, ninth-wave, strike]
    loot: { gold: [84, 110], items: black-pearl }

  # The puzzle is the menu: each course is a different fight, and the last one needs spells kept back for it.
  the-hostess:
    name: { en: The Hostess, ru: Хозяйка, bg: Домакинята }
    icon: carnival-mask
    description:
      en: Guard against the fire course, sit still for the ice, and keep spells for the toast.
      ru: От горячего закрывайся, холодное пережидай, а заклинания прибереги для тоста.
      bg: От топлото се пази с гард, студеното изчакай, а заклинанията запази за тоста.
    kind: mortal
    boss: yes
    level: 11
    health: 2610
    offence: 157
    defence: 32
    pattern: [flambe, strike, strike]
    phases:
      - below: 66%
        say:
          en: '"Something cold, I think, to clear the palate." Frost runs along the tablecloth.'
          ru: «А теперь что-нибудь холодное, освежить вкус». По скатерти бежит иней.
          bg: „А сега нещо студено, за освежаване.“ По покривката пробягва скреж.
        effects: { weaken: 20%, rounds: 2 }
        pattern: [served-cold, strike, strike]
      - below: 33%
        say:
          en: Her mask slips. Under it she is terrified, and has been for ninety years.
          ru: Маска сползает. Под ней — ужас, которому девяносто лет.
          bg: Маската ѝ се изхлузва. Отдолу има ужас, и то отпреди деветдесет години.
        pattern: [your-health, flambe, strike]
    loot: { gold: [117, 156], items: phoenix-drop }

moves:
  vice-claw:
    name: { en: Vice Claw, ru: Клешня-тиски, bg: Щипка менгеме }
    tell:
      en: The big claw opens with a creak.
      ru: Большая клешня со скрипом раскрывается.
      bg: Голямата щипка се отваря със скърцане.
    damage: 45%
    effects: { weaken: 20%, rounds: 2 }
  flare-up:
    name: { en: Flare Up, ru: Вспышка гнева, bg: Избухване }
    tell:
      en: It begins to say how things were in its day, and glows white.
      ru: Она заводит о том, как было в её время, и раскаляется добела.
      bg: Започва да разправя как е било по негово време и се нажежава до бяло.
    sweep: yes
    damage: 30%
    effects: { wound: 12%, rounds: 3 }
  mirror-you:
    name: { en: Mirror, ru: Зеркало, bg: Огледало }
    tell:
      en: It copies your stance, and waits to see what you will do.
      ru: Оно повторяет твою стойку и ждёт, что ты сделаешь.
      bg: То повтаря стойката ти и чака да види какво ще направиш.
    answer: hold
    damage: 45%
  gather-charge:
    name: { en: Thunderclap, ru: Разряд, bg: Гръм }
    tell:
      en: Its feathers stand on end, and so does your hair.
      ru: Его перья встают дыбом, твои волосы тоже.
      bg: Перата му настръхват, косата ти също.
    answer: spell
    strikes: 0
    effects: [{ harm: 50% }, stun]
  serenade:
    name: { en: Serenade, ru: Серенада, bg: Серенада }
    tell:
      en: She leans on the sill and clears her gills.
      ru: Она облокачивается на подоконник и прочищает жабры.
      bg: Тя се обляга на перваза и си прочиства хрилете.
    answer: spell
    strikes: 0
    effects: breakGuard
  flowerpot:
    name: { en: Flowerpot, ru: Цветочный горшок, bg: Саксия }
    tell:
      en: Her elbow edges towards a pot of coral.
      ru: Её локоть подбирается к горшку с кораллом.
      bg: Лакътят ѝ се приближава към саксия с корал.
    damage: 70%
  show-the-door:
    name: { en: Show the Door, ru: Указать на дверь, bg: Посочване на вратата }
    tell:
      en: He bows, and takes you by the collar.
      ru: Он кланяется и берёт тебя за шиворот.
      bg: Той се покланя и те хваща за яката.
    damage: 65%
  second-helping:
    name: { en: Second Helping, ru: Добавка, bg: Допълнително }
    tell:
      en: He tucks a napkin into his collar.
      ru: Он заправляет салфетку за воротник.
      bg: Той затъква салфетка в яката си.
    strikes: 2
    effects: { drain: 150% }
  ebb:
    name: { en: Ebb, ru: Отлив, bg: Отлив }
    tell:
      en: He draws back, and the water goes with him. It would take you too.
      ru: Он отступает, и вода уходит за ним. Утянет и тебя.
      bg: Той се отдръпва и водата тръгва с него. Ще повлече и теб.
    answer: hold
    damage: 30%
    effects: breakGuard
  ninth-wave:
    name: { en: Ninth Wave, ru: Девятый вал, bg: Деветата вълна }
    tell:
      en: All the water in the house stands up behind him.
      ru: Вся вода в доме встаёт у него за спиной.
      bg: Цялата вода в къщата се изправя зад гърба му.
    damage: 85%
  flambe:
    name: { en: Flambé, ru: Фламбе, bg: Фламбе }
    tell:
      en: She pours brandy over you and looks about for a light.
      ru: Она поливает тебя бренди и ищет огонька.
      bg: Тя те полива с бренди и се оглежда за огънче.
    damage: 45%
    effects: { wound: 14%, rounds: 3 }
  served-cold:
    name: { en: Served Cold, ru: Холодное блюдо, bg: Студено блюдо }
    tell:
      en: She turns to ice and offers her cheek.
      ru: Она обращается в лёд и подставляет щёку.
      bg: Тя се превръща в лед и ти поднася буза.
    answer: hold
    damage: 40%
    effects: stun
  your-health:
    name: { en: Your Health, ru: Твоё здоровье, bg: За твое здраве }
    tell:
      en: She raises an empty glass to your health, and it starts to fill.
      ru: Она поднимает пустой бокал за твоё здоровье, и он начинает наполняться.
      bg: Тя вдига празна чаша за твое здраве и чашата започва да се пълни.
    answer: spell
    damage: 50%
    effects: { drain: 200% }
