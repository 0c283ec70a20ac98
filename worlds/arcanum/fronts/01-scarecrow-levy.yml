# yaml-language-server: $schema=../../world.schema.json
armies:
  scarecrow-levy:
    works:
      text:
        en: Straw smoulders.
        ru: Солома тлеет.
        bg: Сламата тлее.
      traits: { might: 160%, with: wound }
    fails:
      text:
        en: It does not bruise.
        ru: Синяков на ней не бывает.
        bg: По нея не остават синини.
      traits: { falter: 50%, with: harm }
    relics: [rusty-nail, pocket-hedge, burdock, lancet, patient-adder]
    small: 96%
    commander:
      name: { en: The Long Field, ru: Долгое поле, bg: Дългата нива }
      description:
        en: There are three of them, and you have one pair of eyes.
        ru: Их трое, а глаз у тебя одна пара.
        bg: Те са трима, а ти имаш един чифт очи.
      leader: field-marshal
      escorts: [straw-corporal, straw-private]
    outposts:
      hedge:
        name: { en: The Second Hedge, ru: Вторая изгородь, bg: Вторият плет }
        description:
          en: They wait behind it in rows. It was the third hedge yesterday.
          ru: За ней ждут рядами. Вчера она была третьей.
          bg: Чакат зад него в редици. Вчера беше третият.
        leader: hedge-sergeant
        escorts: [straw-private, straw-private]
        power: { traits: { falter: 45%, with: spell } }
        boon: { traits: { on: guard, to: all, effects: { wound: 12%, rounds: 3 } } }
        taken:
          en: The hedge has changed sides, thorns and all.
          ru: Изгородь перешла к нам вместе с колючками.
          bg: Плетът мина на наша страна заедно с тръните.
      pepper-mill:
        name: { en: The Pepper Mill, ru: Перечная мельница, bg: Мелницата за пипер }
        description:
          en: It is upwind of the sentries. Nobody can sneeze with their eyes open.
          ru: Ветер от неё дует на часовых. С открытыми глазами не чихнёшь.
          bg: Вятърът духа от нея към часовите. С отворени очи не се киха.
        leader: straw-miller
        escorts: straw-corporal
        power: { rounds: -1, offence: 90% }
        boon: { traits: { on: start, to: all, effects: { weaken: 20%, rounds: 2 } } }
        taken:
          en: The sails have been turned round. It seems that straw can sneeze.
          ru: Крылья развернули. Оказывается, солома тоже чихает.
          bg: Обърнаха крилата. Оказва се, че и сламата киха.
      rookery:
        name: { en: The Rookery, ru: Грачевник, bg: Гарвановата горичка }
        description:
          en: The crows would watch for us, but they have been professionally scared.
          ru: Вороны бы за нас приглядели, но их напугали со знанием дела.
          bg: Враните биха пазили за нас, но са уплашени професионално.
        leader: old-boggart
        power: { traits: { frail: 15% } }
        boon: { casts: 1 }
        taken:
          en: The crows are back at work, at time and a half.
          ru: Вороны вернулись на службу, за полуторную плату.
          bg: Враните се върнаха на работа, срещу надница и половина.
      hayrick:
        name: { en: The Hayrick, ru: Стог, bg: Купата сено }
        description:
          en: It is their hospital, their barracks and their mother.
          ru: Он им и лазарет, и казарма, и мать родная.
          bg: Тя им е и лазарет, и казарма, и майка.
        leader: hay-mother
        escorts: straw-surgeon
        power: { joins: straw-surgeon }
        boon: { traits: { on: kill, to: all, effects: { fester: 20%, rounds: 3 } } }
        taken:
          en: Somebody was careless with a pipe. Now one scarecrow lights the next.
          ru: Кто-то обронил трубку. Теперь пугала загораются друг от друга.
          bg: Някой си изпусна лулата. Сега плашилата се палят едно от друго.
      duck-pond:
        name: { en: The Duck Pond, ru: Утиный пруд, bg: Патешкото блато }
        description:
          en: They take turns to stand in it. Wet straw does not burn.
          ru: Они стоят в нём по очереди. Мокрая солома не горит.
          bg: Редуват се да киснат в него. Мократа слама не гори.
        leader: sodden-ensign
        escorts: straw-private
        power: { traits: { falter: 100%, with: wound } }
        boon: { health: 120% }
        taken:
          en: The ducks have it back, and have sent eggs.
          ru: Утки получили пруд обратно и прислали яиц.
          bg: Патиците си го върнаха и пратиха яйца.

monsters:
  field-marshal:
    name: { en: The Field Marshal, ru: Маршал полей, bg: Маршалът на нивата }
    description:
      en: Outstanding in his field.
      ru: Двадцать лет не покидал поста.
      bg: Двайсет години не е напускал поста си.
    icon: scarecrow
    kind: elemental
    boss: yes
    shy: yes
    health: 14700
    offence: 170
    defence: 10
    pattern: [strike, reap]
    phases:
      - below: 34%
        say:
          en: He has put on a sack with no face. It is hard to know where to look.
          ru: Он надел мешок без лица. Непонятно, куда смотреть.
          bg: Нахлузи чувал без лице. Не знаеш накъде да гледаш.
        pattern: [reap, strike]
  straw-corporal:
    name: { en: Straw Corporal, ru: Соломенный капрал, bg: Сламен ефрейтор }
    icon: scarecrow
    kind: elemental
    shy: yes
    health: 420
    offence: 125
    defence: 10
    pattern: [creep-up, behind-you, strike]
  straw-private:
    name: { en: Straw Private, ru: Соломенный рядовой, bg: Сламен редник }
    icon: scarecrow
    kind: elemental
    shy: yes
    health: 330
    offence: 120
    defence: 10
  straw-surgeon:
    name: { en: Straw Surgeon, ru: Соломенный лекарь, bg: Сламен фелдшер }
    icon: sewing-needle
    kind: elemental
    shy: yes
    health: 450
    offence: 90
    defence: 40
    pattern: [restuff, strike]
  hedge-sergeant:
    name: { en: Hedge Sergeant, ru: Сержант при изгороди, bg: Сержантът на плета }
    description:
      en: Bristles when struck.
      ru: Ударишь — уколешься.
      bg: Удариш ли го, се убождаш.
    icon: thorny-vine
    kind: elemental
    shy: yes
    health: 2060
    offence: 210
    defence: 10
    traits: { on: struck, effects: { harm: 20% } }
  straw-miller:
    name: { en: The Miller, ru: Мельник, bg: Мелничарят }
    description:
      en: He needs no legs to turn a handle, so looking does not stop him.
      ru: Чтобы крутить ручку, ходить не надо, так что взгляд его не держит.
      bg: За да върти дръжката, не му трябват крака, та погледът не го спира.
    icon: windmill
    kind: elemental
    health: 2060
    offence: 160
    defence: 10
    pattern: [strike, fresh-pepper]
  old-boggart:
    name: { en: Old Boggart, ru: Старое Страшило, bg: Старото бостанско }
    description:
      en: Too proud to keep still. He saves himself for one good fright.
      ru: Слишком горд, чтобы замирать. Бережёт силы для одного хорошего испуга.
      bg: Твърде горд е да стои мирно. Пази се за едно хубаво стряскане.
    icon: pumpkin-mask
    kind: elemental
    health: 2060
    offence: 190
    defence: 10
    pattern: [strike, play-dead, great-boo]
  hay-mother:
    name: { en: Mother Hay, ru: Матушка Сено, bg: Майка Сено }
    icon: round-straw-bale
    kind: elemental
    shy: yes
    health: 2060
    offence: 270
    defence: 10
    pattern: [smother, strike]
  sodden-ensign:
    name: { en: Sodden Ensign, ru: Мокрый прапорщик, bg: Подгизналият знаменосец }
    description:
      en: Look away, and he ducks under and puts himself out.
      ru: Отвернёшься — нырнёт и потухнет.
      bg: Отместиш ли поглед, топва се и угасва.
    icon: swamp
    kind: elemental
    shy: yes
    health: 2060
    offence: 260
    defence: 10
    pattern: dunk

moves:
  reap:
    name: { en: Reaping, ru: Жатва, bg: Жътва }
    tell: { en: The scythe is higher than it was., ru: "Коса поднята выше, чем была.", bg: Косата е по-високо отпреди. }
    damage: 70%
    sweep: yes
  creep-up:
    name: { en: A Step Nearer, ru: На шаг ближе, bg: Крачка по-близо }
    tell: { en: Was it standing there before?, ru: Оно и раньше тут стояло?, bg: То и преди ли стоеше тук? }
    strikes: 0
    answer: none
  behind-you:
    name: { en: Behind You, ru: Сзади, bg: Зад теб }
    tell: { en: There is straw down your neck., ru: У тебя за шиворотом солома., bg: Във врата ти има слама. }
    damage: 160%
  restuff:
    name: { en: Restuffing, ru: Набивка, bg: Дотъпкване }
    tell: { en: It has an armful of hay., ru: У него охапка сена., bg: Носи наръч сено. }
    strikes: 0
    answer: spell
    to: allies
    effects: [cleanse, { heal: 180 }]
  fresh-pepper:
    name: { en: Freshly Ground, ru: Свежий помол, bg: Прясно смлян }
    tell: { en: He asks you to say when., ru: "Он просит сказать, когда хватит.", bg: Пита кога да спре. }
    effects: { weaken: 40%, rounds: 2 }
  play-dead:
    name: { en: Only a Scarecrow, ru: Просто пугало, bg: Просто плашило }
    tell: { en: He hangs limp. Go on and poke him., ru: "Он обвис. Ну же, ткни.", bg: "Увиснал е. Хайде, бутни го." }
    answer: hold
    damage: 50%
  great-boo:
    name: { en: Boo, ru: Бу, bg: Бау }
    tell: { en: He is drawing a very long breath., ru: Он набирает очень много воздуха., bg: Поема си много дълбоко дъх. }
    answer: spell
    damage: 30%
    effects: stun
  smother:
    name: { en: Tucking In, ru: Подоткнуть одеяло, bg: Завиване }
    tell: { en: She thinks that you look cold., ru: "Ей кажется, что тебе зябко.", bg: "Струва ѝ се, че ти е студено." }
    damage: 60%
  dunk:
    name: { en: A Quick Dip, ru: Окунуться, bg: Топване }
    tell: { en: He is holding his turnip., ru: Он зажимает репу., bg: Запушва си ряпата. }
    effects: [cleanse, { shield: 200 }]
