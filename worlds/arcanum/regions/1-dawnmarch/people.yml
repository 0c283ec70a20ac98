# yaml-language-server: $schema=../../../world.schema.json
people:
  warden-maren:
    name: { en: Warden Maren, ru: Староста Марен, bg: Кметица Марен }
    icon: barbute
    description:
      en: Keeps the peace with a ledger and a boar spear.
      ru: Поддерживает порядок амбарной книгой и рогатиной.
      bg: Пази реда с тефтер и копие за глигани.
    talk:
      - when: { done: keep-it-down }
        text:
          en: I paid you forty gold to see to a mill. I have been through the agreement twice, and the rest seems to have been voluntary. Thank you.
          ru: "Я заплатила тебе сорок золотых за мельницу. Дважды перечитала уговор: всё остальное, выходит, было по доброй воле. Спасибо."
          bg: "Платих ти четирийсет жълтици за една мелница. Два пъти препрочетох уговорката: всичко останало излиза доброволно. Благодаря ти."
      - when: { done: what-the-miller-heard }
        text:
          en: Wells knocking, wolves running, and now the chapel has lost track of its dead. I only wanted to be warden because it came with a hat.
          ru: Колодцы стучат, волки бегут, а теперь ещё часовня недосчиталась покойников. А я ведь пошла в старосты только ради шляпы.
          bg: Кладенците чукат, вълците бягат, а сега и параклисът си изгуби мъртъвците. А аз станах кметица само заради шапката.
      - when: { killed: fallen-shaman }
        text:
          en: Hurt? Five seconds of sitting still mends anything in this country. And if you ever do something foolish, you can /undo it. I wish I could.
          ru: Болит? В наших краях всё проходит, если пять секунд посидеть смирно. А сделаешь глупость — есть /undo. Мне бы так.
          bg: Боли ли? По нашия край всичко минава с пет секунди седене. А направиш ли глупост, има /undo. Де да можех и аз.
      - text:
          en: Three things, stranger. Buy a sword from Odo and put it in your hand, not your bag. Raise your guard before you swing. And watch what the enemy is about to do, because they always show it.
          ru: "Запомни три вещи. Купи у Одо меч и держи его в руке, а не в сумке. Встань в стойку, прежде чем бить. И следи, что затевает враг: они всегда это показывают."
          bg: Запомни три неща. Купи меч от Одо и го дръж в ръката, не в торбата. Вдигни гард, преди да замахнеш. И гледай какво се кани да направи врагът, защото винаги си личи.
    topics:
      knocking:
        label: { en: The knocking, ru: Стук, bg: Чукането }
        synonyms: [wells, колодцы, кладенци]
        say:
          en: It began at lambing. Three knocks, a pause, three knocks, from every well at once. We sent a boy down to say that nobody was in. It seemed to make things worse.
          ru: Началось, когда ягнились овцы. Три удара, пауза, три удара, из всех колодцев разом. Мы спустили мальчишку сказать, что никого нет дома. Стало только хуже.
          bg: Почна по агненето. Три удара, пауза, три удара, от всички кладенци наведнъж. Спуснахме едно момче да каже, че няма никой вкъщи. Стана още по-зле.
      hat:
        label: { en: Your hat, ru: Твоя шляпа, bg: Шапката ти }
        when: { not: { flag: hat-judged } }
        say:
          en: It goes with the office. Be honest, stranger. Does it suit me?
          ru: "Она прилагается к должности. Скажи честно, чужак: мне идёт?"
          bg: "Върви с длъжността. Кажи честно, страннико: отива ли ми?"
        choices:
          yes:
            label: { en: It suits you, ru: Тебе идёт, bg: Отива ти }
            effects: { set: hat-judged }
            say:
              en: A liar. Good. The last one was honest, and the wolves got him on the Tuesday.
              ru: Врёшь. Хорошо. Прошлый был честный, и во вторник его съели волки.
              bg: Лъжеш. Добре. Предишният беше честен и във вторник го изядоха вълците.
          no:
            label: { en: It is too big, ru: Она велика, bg: Голяма ти е }
            effects: { set: hat-judged }
            say:
              en: So is the office. I keep my lunch in the part that I do not use.
              ru: Как и должность. В свободной части я держу обед.
              bg: Както и длъжността. В свободната част си държа обяда.

  odo:
    name: { en: Odo the Pedlar, ru: Коробейник Одо, bg: Одо Амбулантът }
    icon: pointy-hat
    description:
      en: Buys and sells at the same price, and cannot work out why he is poor.
      ru: Покупает и продаёт по одной цене и никак не поймёт, отчего беден.
      bg: Купува и продава на една цена и не може да разбере защо е беден.
    talk:
      en: One price, both ways! Bring it back whenever you like. Anything in your bag helps a little, but a sword in the hand counts ten times over.
      ru: Цена одна, туда и обратно! Возвращай когда угодно. Всё, что в сумке, немного помогает, но меч в руке считается вдесятеро.
      bg: Една цена, и насам, и натам! Връщай, когато щеш. Всичко в торбата помага по малко, но мечът в ръката се брои десеторно.
    sells: [healing-potion, iron-sword, padded-coat, firepot]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]

  brother-anselm:
    name: { en: Brother Anselm, ru: Брат Ансельм, bg: Брат Анселм }
    icon: monk-face
    description:
      en: The last monk here. He has not slept since the scratching began.
      ru: Последний здешний монах. Не спит с тех пор, как начали скрестись.
      bg: Последният монах тук. Не е спал, откакто започна драскането.
    talk:
      - when: { killed: skeleton-king }
        text:
          en: The scratching has stopped. The king still gets up for anyone who calls, but I think that now it is for the company.
          ru: Скрестись перестали. Король по-прежнему встаёт навстречу каждому, но теперь, по-моему, просто ради общества.
          bg: Драскането спря. Кралят още става за всеки, който намине, но мисля, че вече е заради компанията.
      - when: { flag: barrow-open }
        text:
          en: The king was the finest swordsman of his age. When he lowers his blade and waits, do not oblige him. Mend yourself, or stand on guard.
          ru: Король был лучшим мечником своего века. Если он опустит клинок и станет ждать, не делай ему одолжения. Подлечись или стой в защите.
          bg: Кралят беше най-добрият мечоносец на века си. Свали ли острието и зачака, не му прави тази услуга. Лекувай се или стой в гард.
      - text:
          en: The bells open the barrow, if they are rung in the right order. Only the old ringer knew it, and he took it to his grave. I mean that he had it carved there.
          ru: Курган открывают колокола, если звонить по порядку. Порядок знал только старый звонарь и унёс его в могилу. То есть велел на ней высечь.
          bg: Камбаните отварят могилата, ако се ударят в правилния ред. Знаеше го само старият клисар и го отнесе в гроба. Тоест поръча да го издялат отгоре.
    sells: [healing-potion, holy-water, psalter-of-warding]
    topics:
      bells:
        label: { en: The bells, ru: Колокола, bg: Камбаните }
        when: { not: { flag: barrow-open } }
        say:
          en: The old ringer could ring the hours in his sleep, and generally did. I ring them as I remember, which is why we have had three midnights this week.
          ru: Старый звонарь мог отзвонить часы и во сне, да обычно так и делал. А я звоню, как вспомню, поэтому на этой неделе у нас было три полуночи.
          bg: Старият клисар можеше да бие часовете и насън, и обикновено така правеше. Аз ги бия, както се сетя, затова тази седмица имахме три полунощи.
      monks:
        label: { en: The other monks, ru: Другие монахи, bg: Другите монаси }
        say:
          en: They took a vow to leave. I was ill that day.
          ru: Они дали обет уйти. Я в тот день болел.
          bg: Дадоха обет да си тръгнат. Аз бях болен онзи ден.

  captain-roswitha:
    name: { en: Captain Roswitha, ru: Капитан Росвита, bg: Капитан Розвита }
    icon: swordwoman
    description:
      en: Commands what is left of the bridge guard.
      ru: Командует тем, что осталось от мостовой стражи.
      bg: Командва каквото е останало от мостовата стража.
    talk:
      - when: { done: word-to-the-elves }
        text:
          en: The elves have sent the hats back, darned. I am treating it as an alliance.
          ru: Эльфы вернули шляпы, заштопанные. Я считаю это союзом.
          bg: Елфите върнаха шапките, закърпени. Приемам го за съюз.
      - when: { done: fresh-meat }
        text:
          en: Five seals, one under each people, and ours is dented. Somebody must tell the elves. They shoot my messengers, but only in the hat.
          ru: Пять печатей, по одной под каждым народом, и наша помята. Кто-то должен сказать эльфам. В моих гонцов они стреляют, правда, только в шляпу.
          bg: Пет печата, по един под всеки народ, и нашият е огънат. Някой трябва да каже на елфите. Те стрелят по пратениците ми, но само в шапката.
      - text:
          en: He throws the hook to pull your guard down, and the cleaver follows. Meet both with your guard. If he stops to eat, hit him with a spell.
          ru: Он бросает крюк, чтобы сбить стойку, а следом идёт тесак. Встречай защитой и то и другое. Примется за еду — бей заклинанием.
          bg: Хвърля куката, за да ти свали гарда, а после идва сатърът. Посрещни и двете с гард. Спре ли да яде, удари го със заклинание.
    topics:
      guard:
        label: { en: The bridge guard, ru: Мостовая стража, bg: Мостовата стража }
        say:
          en: Forty on the books, and six on the bridge. The rest went to ask the butcher to keep the noise down. We have since been offered them by the pound.
          ru: Сорок по списку, шестеро на мосту. Остальные пошли просить мясника не шуметь. С тех пор нам предлагают их на вес.
          bg: Четирийсет по списък, шестима на моста. Другите отидоха да помолят касапина да не шуми. Оттогава ни ги предлагат на кило.

  hilda-the-smith:
    name: { en: Hilda the Smith, ru: Кузнечиха Хильда, bg: Хилда Ковачката }
    icon: blacksmith
    description:
      en: Has stopped sharpening cleavers, on principle.
      ru: Перестала точить тесаки. Из принципа.
      bg: Спря да точи сатъри. По принцип.
    talk:
      - when: { killed: butcher }
        text:
          en: "I had started on your box, but it will do for nails. Sell me what you have outgrown: a bag full of old iron keeps you out of a fight."
          ru: "Я уж начала твой ящик, ну да сгодится под гвозди. Продавай мне, из чего вырастешь: с полной сумкой старого железа в бой не пойдёшь."
          bg: "Бях ти започнала сандъка, но ще стане за пирони. Продавай ми каквото ти омалее: с торба, пълна със старо желязо, в бой не се влиза."
      - text:
          en: Helmet, armour, boots, ring, amulet. Each counts five times over when you wear it. Go into the Shambles with all five, or leave me your measurements for the box.
          ru: Шлем, доспех, сапоги, кольцо, амулет. Наденешь — каждое считается впятеро. Иди в Мясной ряд во всех пяти или оставь мне мерку для ящика.
          bg: Шлем, броня, ботуши, пръстен, амулет. Носиш ли ги, всяко се брои петорно. Влез в Касапската улица и с петте или ми остави мярка за сандъка.
    sells: [healing-potion, bridge-guard-halberd, chain-shirt, hobnail-boots, firepot, bitter-root]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]
