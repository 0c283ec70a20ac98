# yaml-language-server: $schema=../../../world.schema.json
monsters:
  # The puzzle is the chant: a spell breaks it, and whatever he has raised falls with him.
  fallen-shaman:
    name: { en: Fallen Shaman, ru: Падший шаман, bg: Паднал шаман }
    icon: goblin-head
    description:
      en: Small, red and loud. His chants take a whole round, and a spell breaks them.
      ru: Мелкий, красный и крикливый. Напев занимает у него целый раунд, и заклинание его сбивает.
      bg: Дребен, червен и креслив. Напевите му траят цял рунд и заклинание ги прекъсва.
    kind: demon
    boss: yes
    level: 2
    health: 115
    offence: 10
    defence: 3
    pattern: [hexfire, raise-fallen, strike]
    phases:
      - below: 40%
        say:
          en: The Shaman snaps his staff in two and comes at you with the sharp ends.
          ru: Шаман ломает посох надвое и бросается на тебя с острыми обломками.
          bg: Шаманът чупи тоягата си на две и ти налита с острите краища.
        pattern: [bone-frenzy, strike, strike]
    loot: { gold: [8, 14], items: { item: shamans-fetish, chance: 25% } }
  fallen-imp:
    name: { en: Fallen Imp, ru: Падший бесёнок, bg: Паднало дяволче }
    icon: imp
    description:
      en: Has died four times today, and is not learning.
      ru: Сегодня умирал четырежды и выводов не сделал.
      bg: Днес умря четири пъти и не си взе поука.
    kind: demon
    health: 12
    offence: 9

  cellar-rat:
    name: { en: Cellar Rat, ru: Погребная крыса, bg: Избен плъх }
    icon: rat
    description:
      en: Fat on flour, and fast asleep. The first blow is free.
      ru: Разжирела на муке и крепко спит. Первый удар даром.
      bg: Угоен с брашно и дълбоко заспал. Първият удар е даром.
    kind: beast
    level: 2
    health: 130
    offence: 26
    defence: 5
    unaware: yes
    pattern: [filthy-bite, strike]
    loot: { gold: [4, 8] }
  grey-wolf:
    name: { en: Grey Wolf, ru: Серый волк, bg: Сив вълк }
    icon: wolf-head
    description:
      en: It crouches before it leaps.
      ru: Перед прыжком припадает к земле.
      bg: Преди да скочи, се снишава.
    kind: beast
    level: 2
    health: 190
    offence: 26
    defence: 4
    pattern: [throat-leap, strike, strike]
    loot: { gold: [2, 5], items: { item: wolf-pelt, chance: 70% } }
  hedge-robber:
    name: { en: Hedge Robber, ru: Придорожный грабитель, bg: Крайпътен разбойник }
    icon: bandit
    description:
      en: Fights dirty, and has the purse to show for it.
      ru: Дерётся нечестно, о чём говорит и его кошелёк.
      bg: Бие се нечестно и кесията му го доказва.
    kind: mortal
    level: 3
    health: 170
    offence: 29
    defence: 8
    pattern: [fistful-of-grit, strike, strike]
    loot: { gold: [12, 22], items: { item: firepot, chance: 30% } }
  grave-ghoul:
    name: { en: Grave Ghoul, ru: Кладбищенский упырь, bg: Гробищен таласъм }
    icon: shambling-zombie
    description:
      en: Finds the empty graves a personal insult. It heals by what it bites.
      ru: Пустые могилы считает личным оскорблением. Лечится тем, что откусит.
      bg: Приема празните гробове за лична обида. Лекува се с каквото отхапе.
    kind: undead
    level: 3
    health: 210
    offence: 28
    defence: 6
    pattern: [gnaw, strike]
    loot: { gold: [6, 12], items: { item: grave-silver, chance: 50% } }
  barrow-sentry:
    name: { en: Barrow Sentry, ru: Курганный часовой, bg: Могилен страж }
    icon: skull-shield
    description:
      en: All shield. It was drilled by the king, and waits for you as he does.
      ru: Сплошной щит. Его муштровал сам король, и выжидает он так же.
      bg: Целият е щит. Обучавал го е кралят и изчаква също като него.
    kind: undead
    level: 3
    health: 190
    offence: 31
    defence: 16
    pattern: [set-spear, strike, strike]
    loot: { gold: [8, 14], items: grave-silver }

  # The puzzle is patience: striking into his stance is what kills, and he has to be felled twice.
  skeleton-king:
    name: { en: Skeleton King, ru: Король-скелет, bg: Кралят скелет }
    icon: crowned-skull
    description:
      en: The finest swordsman of a forgotten age. He punishes haste, and does not stay down.
      ru: Лучший мечник забытого века. Наказывает за спешку и лежать не остаётся.
      bg: Най-добрият мечоносец на един забравен век. Наказва бързането и не остава да лежи.
    kind: undead
    boss: yes
    level: 4
    health: 270
    offence: 38
    defence: 10
    pattern: [kings-patience, strike, muster]
    phases:
      - below: 40%
        say:
          en: The crown flares. "I swore until the end of the world," says the King, and the oath takes hold of his bones.
          ru: Корона вспыхивает. «Я клялся до конца света», — говорит король, и клятва стягивает его кости.
          bg: Короната пламва. „Заклех се до края на света“, казва кралят и клетвата стяга костите му.
        effects: { revive: 30% }
        pattern: [kings-patience, strike, royal-sentence]
    loot: { gold: [30, 45], items: grave-silver }
  bone-courtier:
    name: { en: Bone Courtier, ru: Костяной придворный, bg: Костен придворен }
    icon: skeleton-inside
    description:
      en: Still hoping for a promotion.
      ru: Всё ещё надеется на повышение.
      bg: Още се надява на повишение.
    kind: undead
    health: 30
    offence: 26

  hook-boy:
    name: { en: Hook Boy, ru: Подручный с крюком, bg: Чирак с кука }
    icon: meat-hook
    description:
      en: The Butcher's apprentice. He has learnt the hook, but not yet the cleaver.
      ru: Ученик Мясника. Крюк уже освоил, тесак ещё нет.
      bg: Чиракът на Касапина. Куката е усвоил, сатъра — още не.
    kind: mortal
    level: 4
    health: 300
    offence: 36
    defence: 10
    pattern: [meat-hook, strike, strike]
    loot: { gold: [14, 22], items: larder-key }

  # The puzzle is the guard: the hook takes it away just before the cleaver falls.
  butcher:
    name: { en: The Butcher, ru: Мясник, bg: Касапина }
    icon: meat-cleaver
    description:
      en: The hook pulls your guard down and the cleaver follows. Hurt him, and he stops for a meal.
      ru: Крюк сбивает твою стойку, следом падает тесак. Рань его — и он прервётся на обед.
      bg: Куката сваля гарда ти, а след нея идва сатърът. Рани го и ще спре да похапне.
    kind: demon
    boss: yes
    level: 5
    health: 620
    offence: 39
    defence: 10
    pattern: [strike, meat-hook, cleaver, strike]
    phases:
      - below: 50%
        say:
          en: The Butcher looks at his own blood, and his stomach growls.
          ru: Мясник глядит на собственную кровь, и у него урчит в животе.
          bg: Касапина поглежда собствената си кръв и коремът му изкъркорва.
        pattern: [feast, strike, cleaver, strike]
    loot: { gold: [45, 70], items: bitter-root }

moves:
  hexfire:
    name: { en: Hexfire, ru: Колдовской огонь, bg: Магьоснически огън }
    tell:
      en: The Shaman chants, and a ball of green fire swells on his staff.
      ru: Шаман заводит напев, и на посохе набухает шар зелёного огня.
      bg: Шаманът подхваща напев и на тоягата му набъбва кълбо зелен огън.
    answer: spell
    damage: 12
  raise-fallen:
    name: { en: Raise the Fallen, ru: Подъём падших, bg: Вдигане на падналите }
    tell:
      en: The Shaman shrieks at a dead imp to get up.
      ru: Шаман визжит на мёртвого бесёнка, чтобы тот вставал.
      bg: Шаманът пищи на едно мъртво дяволче да става.
    answer: spell
    strikes: 0
    effects: { summon: fallen-imp }
  bone-frenzy:
    name: { en: Bone Frenzy, ru: Костяное бешенство, bg: Костен бяс }
    tell:
      en: The Shaman gathers himself to spring at your face.
      ru: Шаман подбирается, чтобы прыгнуть тебе в лицо.
      bg: Шаманът се свива, за да скочи в лицето ти.
    strikes: 2
    damage: 4
  filthy-bite:
    name: { en: Filthy Bite, ru: Грязный укус, bg: Мръсно ухапване }
    tell:
      en: The rat bares teeth the colour of old cheese.
      ru: Крыса скалит зубы цвета старого сыра.
      bg: Плъхът оголва зъби с цвят на стар кашкавал.
    effects: { wound: 6, rounds: 3 }
  throat-leap:
    name: { en: Throat Leap, ru: Прыжок к горлу, bg: Скок към гърлото }
    tell:
      en: The wolf sinks on its haunches and eyes your throat.
      ru: Волк приседает и смотрит на твоё горло.
      bg: Вълкът прикляква и гледа гърлото ти.
    damage: 26
  fistful-of-grit:
    name: { en: Fistful of Grit, ru: Горсть песка, bg: Шепа пясък }
    tell:
      en: The robber stoops as if to tie his boot.
      ru: Грабитель нагибается, будто поправить сапог.
      bg: Разбойникът се навежда уж да си върже ботуша.
    effects: { weaken: 40%, rounds: 2 }
  gnaw:
    name: { en: Gnaw, ru: Глодание, bg: Глозгане }
    tell:
      en: The ghoul's jaw comes unhinged.
      ru: Челюсть упыря выходит из пазов.
      bg: Челюстта на таласъма се откача.
    damage: 18
    effects: { drain: 100% }
  set-spear:
    name: { en: Set Spear, ru: Упёртое копьё, bg: Опряно копие }
    tell:
      en: The sentry grounds its spear and waits for you to run onto it.
      ru: Часовой упирает копьё в землю и ждёт, когда ты на него налетишь.
      bg: Стражът опира копието в земята и чака да се нанижеш.
    answer: hold
    damage: 28
  kings-patience:
    name: { en: King's Patience, ru: Королевское терпение, bg: Кралско търпение }
    tell:
      en: The King lowers his sword and invites you to strike.
      ru: Король опускает меч и приглашает тебя ударить.
      bg: Кралят сваля меча и те кани да удариш.
    answer: hold
    damage: 42
  muster:
    name: { en: Muster, ru: Общий сбор, bg: Сбор }
    tell: { en: The King calls for his court., ru: Король созывает двор., bg: Кралят свиква двора си. }
    answer: none
    strikes: 0
    effects: { summon: bone-courtier, most: 2 }
  royal-sentence:
    name: { en: Royal Sentence, ru: Королевский приговор, bg: Кралска присъда }
    tell:
      en: The King raises his sword in both hands and pronounces your name.
      ru: Король заносит меч обеими руками и произносит твоё имя.
      bg: Кралят вдига меча с две ръце и произнася името ти.
    damage: 30
  meat-hook:
    name: { en: Meat Hook, ru: Мясной крюк, bg: Касапска кука }
    tell:
      en: The chain whirls, and the hook is aimed at your guard.
      ru: Цепь свистит, и крюк нацелен в твою стойку.
      bg: Веригата свисти, а куката се цели в гарда ти.
    effects: breakGuard
  cleaver:
    name: { en: Cleaver, ru: Тесак, bg: Сатър }
    tell:
      en: The cleaver goes up until it scrapes the ceiling.
      ru: Тесак поднимается, пока не чиркает по потолку.
      bg: Сатърът се вдига, докато не остърже тавана.
    damage: 50
    effects: { wound: 6, rounds: 2 }
  feast:
    name: { en: Feast, ru: Трапеза, bg: Гощавка }
    tell:
      en: The Butcher reaches for something on a hook and says grace.
      ru: Мясник тянется к чему-то на крюке и читает застольную молитву.
      bg: Касапина посяга към нещо на една кука и казва молитва за трапеза.
    answer: spell
    strikes: 0
    effects: [{ heal: 20% }, { rage: 20%, rounds: 3 }]
