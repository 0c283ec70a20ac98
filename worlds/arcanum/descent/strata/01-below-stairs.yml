# yaml-language-server: $schema=../../../world.schema.json
strata:
  below-stairs:
    name: { en: Below Stairs, ru: Людская, bg: Слугинският етаж }
    text:
      en: The house upstairs has been gone for years. Dinner is still sent up at eight, and still comes back untouched.
      ru: Дома наверху давно нет. Ужин по-прежнему подают в восемь, и он по-прежнему возвращается нетронутым.
      bg: Къщата горе отдавна я няма. Вечерята още се качва в осем и още се връща недокосната.
    description:
      en: "Leftovers go off: below half health, monsters hit 40% harder but rot for 5 rounds."
      ru: "Объедки портятся: ниже половины здоровья враги бьют на 40% сильнее и гниют 5 раундов."
      bg: "Остатъците се развалят: под половин здраве враговете удрят с +40%, но гният 5 рунда."
    monsters:
      traits:
        - { might: 40%, if: low }
        - { on: wounded, to: self, effects: { wound: 100%, rounds: 5 } }
    encounters: [soup-of-the-day, washday, snail-and-salt, the-breakages, sundays-roast, furnished-room, cheese-and-cat, the-kitchen-range, the-doorman, the-housekeeper]
    events: [unlabelled-jars, the-lift, the-bell-board, the-wash-copper, the-stockpot]

encounters:
  the-breakages:
    name: { en: Breakages, ru: Бой посуды, bg: Счупеното се плаща }
    description:
      en: Broken plates come out of the footman. Whole ones he throws.
      ru: Разбитые тарелки вычитают из лакея. Целыми он кидается.
      bg: Счупените чинии ги удържат от лакея. Здравите ги хвърля.
    monsters: [laden-footman, greasy-scullion]
  sundays-roast:
    name: { en: Sunday's Roast, ru: Воскресное жаркое, bg: Неделното печено }
    description:
      en: It is served again every third round. Finish it twice between meals.
      ru: Его подают заново каждый третий раунд. Прикончи дважды между подачами.
      bg: Поднасят го пак на всеки трети рунд. Довърши го два пъти между яденетата.
    monsters: [eternal-roast, gravy-boat]
  cheese-and-cat:
    name: { en: The Cheese and the Cat, ru: Сыр и кот, bg: Сиренето и котаракът }
    description:
      en: The cheese keeps mice. The cat keeps them down, and works up an appetite.
      ru: Сыр разводит мышей. Кот их изводит и входит во вкус.
      bg: Сиренето въди мишки. Котаракът ги тръшка и му се отваря апетит.
    rank: elite
    monsters: [larder-cat, ripe-cheese]
  the-kitchen-range:
    name: { en: The Range, ru: Плита, bg: Печката }
    description:
      en: It is a terror while the coal lasts. Rob it, or let it burn out.
      ru: Она страшна, пока есть уголь. Отними его или дай прогореть.
      bg: Страшна е, докато има въглища. Вземи ѝ ги или я остави да догори.
    rank: elite
    monsters: [roaring-range, turnspit-dog]
  the-housekeeper:
    name: { en: The Housekeeper, ru: Экономка, bg: Икономката }
    description:
      en: With staff she only supervises. Leave her none, and she does it herself.
      ru: При прислуге она лишь надзирает. Останется одна — возьмётся сама.
      bg: Има ли прислуга, само надзирава. Остане ли без нея, се заема сама.
    rank: guardian
    patience: 20
    monsters: [iron-housekeeper, linen-press]

events:
  the-bell-board:
    name: { en: The Bell Board, ru: Доска звонков, bg: Таблото със звънците }
    text:
      en: The Blue Bedroom is ringing. There has been no Blue Bedroom for eighty years, and it is getting impatient.
      ru: Звонят из Голубой спальни. Голубой спальни нет уже восемьдесят лет, и терпение у неё кончается.
      bg: Звънят от Синята спалня. Синя спалня няма от осемдесет години и търпението ѝ се изчерпва.
    choices:
      - label: { en: Take up the tea, ru: Отнести чай, bg: Занеси чая }
        health: -18%
        obols: 55
        after:
          en: Six hundred stairs, and a tip left on the top one.
          ru: Шестьсот ступенек, и на последней лежат чаевые.
          bg: Шестстотин стъпала, а на последното те чака бакшиш.
      - label: { en: Keep the bell, ru: Забрать звонок, bg: Вземи звънеца }
        obols: -30
        traits: { on: wounded, effects: { summon: answering-bootboy, rounds: 4, share: { health: 10%, offence: 55%, defence: 1% } } }
        after:
          en: A boy comes with it, and so do his back wages.
          ru: К нему прилагается мальчик, а к мальчику — долг по жалованью.
          bg: Върви с момче, а момчето — с неизплатени заплати.
  the-wash-copper:
    name: { en: The Copper, ru: Бельевой котёл, bg: Казанът за пране }
    text:
      en: The laundress looks you over for a label. She does not take the clothes off first, as it only makes two jobs.
      ru: "Прачка ищет на тебе ярлычок. Одежду она стирает не снимая: зачем делать две работы."
      bg: "Перачката ти търси етикета. Пере дрехите, без да ги сваля: защо да върши две работи."
    choices:
      - label: { en: Boil wash, ru: Кипячение, bg: Изваряване }
        health: 40%
        maxHealth: -25
        after:
          en: You come out spotless, and a size smaller.
          ru: Выходишь без единого пятнышка и на размер меньше.
          bg: Излизаш без петънце и с един размер по-малко.
      - label: { en: Extra starch, ru: Побольше крахмала, bg: Повече кола }
        offence: -3
        traits: { on: start, effects: { shield: 6% } }
        after:
          en: You may be able to bend that arm by Thursday.
          ru: К четвергу рука, возможно, начнёт сгибаться.
          bg: До четвъртък ръката може и да почне да се сгъва.
  the-stockpot:
    name: { en: The Stockpot, ru: Вечный бульон, bg: Вечният бульон }
    text:
      en: It has not been off the fire since the house was built. Everything goes in, and the cook is looking at your luggage.
      ru: Его не снимали с огня с постройки дома. В него идёт всё, и кухарка поглядывает на твою поклажу.
      bg: Не е слизал от огъня, откакто е вдигната къщата. В него влиза всичко, а готвачката ти оглежда багажа.
    choices:
      - label: { en: Add a relic, ru: Бросить реликвию, bg: Пусни реликва }
        forfeit: yes
        maxHealth: 35
        health: 25%
        after:
          en: It was just what it needed.
          ru: Как раз этого и не хватало.
          bg: Точно това му липсваше.
      - label: { en: Fill a flask, ru: Наполнить флягу, bg: Напълни манерка }
        health: -10%
        traits:
          - { on: heal, to: all, effects: { harm: 70% } }
          - { on: use, to: all, effects: { harm: 70% } }
        after:
          en: It never cools, and it spills whenever you take your medicine.
          ru: Он не стынет и плещет через край, стоит тебе взяться за лекарство.
          bg: Не изстива и се разплисква, щом посегнеш към лек.

monsters:
  laden-footman:
    name: { en: Footman, ru: Лакей, bg: Лакей }
    description:
      en: Loses 20% health when a plate breaks.
      ru: Бьётся тарелка — теряет 20% здоровья.
      bg: Губи 20% здраве, щом се счупи чиния.
    kind: undead
    icon: hot-meal
    health: 150
    offence: 6
    defence: 8
    pattern: [loaded-tray, plates-away, second-service]
    traits:
      - { on: start, effects: [{ summon: best-plate, most: 2, share: { health: 5%, offence: 220%, defence: 1% } }, { summon: best-plate, most: 2, share: { health: 5%, offence: 220%, defence: 1% } }] }
      - { on: loss, effects: { pay: 20% } }
  best-plate:
    name: { en: Best Plate, ru: Тарелка, bg: Чиния }
    kind: elemental
    icon: meal
    health: 8
    offence: 6
    pattern: [china-rattles]
    unaware: yes
  greasy-scullion:
    name: { en: Scullion, ru: Судомой, bg: Мияч }
    kind: demon
    icon: soap
    health: 75
    offence: 5
    pattern: [wet-flagstones, strike, strike]
  eternal-roast:
    name: { en: Roast, ru: Жаркое, bg: Печено }
    description:
      en: Has a spare life, renewed every third round.
      ru: "Запасная жизнь: новая каждый третий раунд."
      bg: "Резервен живот: нов на всеки трети рунд."
    kind: undead
    icon: roast-chicken
    health: 95
    offence: 7
    pattern: [spitting-fat, strike, knuckle-end]
    traits:
      - { on: start, effects: { revive: 30% } }
      - { on: round, every: 3, times: 4, effects: { revive: 30% } }
  gravy-boat:
    name: { en: Gravy Boat, ru: Соусник, bg: Сосиера }
    kind: elemental
    icon: magic-lamp
    health: 85
    offence: 5
    defence: 2
    pattern: [lumpy-gravy, strike, strike, strike]
  larder-cat:
    name: { en: Larder Cat, ru: Кот, bg: Котарак }
    description:
      en: Enraged when a mouse, or anyone, falls.
      ru: Звереет, когда падает мышь или кто угодно.
      bg: Побеснява, щом падне мишка или друг.
    kind: beast
    icon: cat
    health: 125
    offence: 7
    pattern: [offered-belly, strike, larder-pounce]
    traits: { on: mourn, effects: { rage: 50%, rounds: 2 } }
  ripe-cheese:
    name: { en: Ripe Cheese, ru: Зрелый сыр, bg: Зряло сирене }
    description:
      en: Lets out a mouse every round, up to three.
      ru: Каждый раунд выпускает мышь, до трёх.
      bg: Всеки рунд пуска по мишка, до три.
    kind: undead
    icon: cheese-wedge
    health: 165
    offence: 6
    defence: 2
    pattern: [full-bouquet, strike, mouse-rush]
    traits: { on: round, effects: { summon: cheese-mouse, most: 3, share: { health: 6%, offence: 110%, defence: 1% } } }
  cheese-mouse:
    name: { en: Mouse, ru: Мышь, bg: Мишка }
    kind: beast
    icon: seated-mouse
    health: 10
    offence: 5
  roaring-range:
    name: { en: Range, ru: Плита, bg: Печка }
    description:
      en: +100% with coal. Burns one every 2 rounds.
      ru: С углём +100%. Сжигает кусок за 2 раунда.
      bg: С въглища +100%. Гори по буца на 2 рунда.
    kind: elemental
    icon: furnace
    health: 145
    offence: 6
    defence: 3
    pattern: [oven-door, strike, strike, spitting-fat]
    traits:
      - { on: start, effects: [{ summon: lump-of-coal, most: 3, share: { health: 8%, offence: 50%, defence: 1% } }, { summon: lump-of-coal, most: 3, share: { health: 8%, offence: 50%, defence: 1% } }] }
      - { might: 100%, if: served }
      - { on: round, every: 2, effects: sacrifice }
    phases:
      - below: 50%
        say:
          en: The scuttle tips over, and the fire takes heart.
          ru: Ведёрко опрокидывается, и огонь оживает.
          bg: Кофата се обръща и огънят се съживява.
        effects: [{ summon: lump-of-coal, most: 3, share: { health: 8%, offence: 50%, defence: 1% } }, { summon: lump-of-coal, most: 3, share: { health: 8%, offence: 50%, defence: 1% } }]
  lump-of-coal:
    name: { en: Coal, ru: Уголь, bg: Въглища }
    kind: elemental
    icon: coal-pile
    health: 12
    offence: 5
    pattern: [coal-glows]
    unaware: yes
  turnspit-dog:
    name: { en: Turnspit Dog, ru: Пёс-вертельщик, bg: Куче на шиша }
    kind: beast
    icon: sitting-dog
    health: 85
    offence: 6
    pattern: [off-the-wheel, strike, strike]
  iron-housekeeper:
    name: { en: Housekeeper, ru: Экономка, bg: Икономка }
    description:
      en: Hits 150% harder while she has no maid.
      ru: Без горничных бьёт на 150% сильнее.
      bg: Без прислужница удря със 150% по-силно.
    kind: undead
    icon: keyring
    health: 195
    offence: 7
    defence: 2
    pattern: [situation-vacant, white-glove, bunch-of-keys, a-weeks-notice, strike]
    traits: { might: 150%, if: alone }
    phases:
      - below: 45%
        say:
          en: "\"Out, all of you. If you want a thing done…\""
          ru: «Все вон. Хочешь, чтобы было сделано как следует…»
          bg: „Всички вън. Искаш ли нещо да стане както трябва…“
        pattern: [bunch-of-keys, situation-vacant, white-glove, a-weeks-notice]
        effects: [sacrifice, sacrifice]
  new-tweeny:
    name: { en: New Maid, ru: Горничная, bg: Прислужница }
    kind: mortal
    icon: broom
    health: 15
    offence: 5
  linen-press:
    name: { en: Linen Press, ru: Бельевой пресс, bg: Преса за пране }
    kind: elemental
    icon: clamp
    health: 75
    offence: 6
    defence: 2
    pattern: [hospital-corners, strike, strike, strike]
  answering-bootboy:
    name: { en: Boot Boy, ru: Чистильщик, bg: Ваксаджийче }
    kind: undead
    icon: boots
    health: 20
    offence: 5

moves:
  loaded-tray:
    name: { en: Tray, ru: Поднос, bg: Табла }
    tell:
      en: He cannot see over it.
      ru: Ему из-за него ничего не видно.
      bg: Не вижда нищо иззад нея.
    answer: guard
    damage: 320%
  plates-away:
    name: { en: Serves, ru: Подача, bg: Сервиране }
    tell:
      en: Every plate that he has, from the left.
      ru: Все тарелки, какие есть, и непременно слева.
      bg: Всички налични чинии, и то отляво.
    answer: none
    strikes: 0
    effects: rally
  second-service:
    name: { en: More Plates, ru: Ещё тарелки, bg: Още чинии }
    tell:
      en: It is a service for ninety.
      ru: Сервиз на девяносто персон.
      bg: Сервизът е за деветдесет души.
    answer: spell
    strikes: 0
    effects:
      - { summon: best-plate, most: 2, share: { health: 5%, offence: 220%, defence: 1% } }
      - { summon: best-plate, most: 2, share: { health: 5%, offence: 220%, defence: 1% } }
  china-rattles:
    name: { en: Rattles, ru: Дребезжит, bg: Трака }
    tell:
      en: It is worth more than he is.
      ru: Она стоит дороже лакея.
      bg: Струва повече от лакея.
    answer: none
    strikes: 0
  wet-flagstones:
    name: { en: Wet Floor, ru: Мокрый пол, bg: Мокър под }
    tell:
      en: He has only just done that bit.
      ru: Он тут только что помыл.
      bg: Току-що е измил там.
    answer: hold
    damage: 220%
  spitting-fat:
    name: { en: Hot Fat, ru: Горячий жир, bg: Вряла мас }
    tell:
      en: It spits at whoever pokes it.
      ru: Плюётся в того, кто ткнёт.
      bg: Пръска всеки, който бодне.
    answer: hold
    damage: 180%
  knuckle-end:
    name: { en: Knuckle End, ru: Мосол, bg: Кокал }
    tell:
      en: There is plenty left on it.
      ru: На нём ещё много осталось.
      bg: Има още много по него.
    answer: guard
    damage: 380%
  lumpy-gravy:
    name: { en: Gravy, ru: Подлива, bg: Сос }
    tell:
      en: One lump or two?
      ru: Тебе один комок или два?
      bg: Една бучка или две?
    answer: spell
    damage: 60%
    effects: { weaken: 30%, rounds: 2 }
  offered-belly:
    name: { en: Belly, ru: Пузо, bg: Коремче }
    tell:
      en: It is not an invitation.
      ru: Это не приглашение.
      bg: Това не е покана.
    answer: hold
    damage: 240%
  larder-pounce:
    name: { en: Pounce, ru: Прыжок, bg: Скок }
    tell:
      en: At everything that moves, and the cheese.
      ru: На всё, что шевелится, и на сыр.
      bg: Върху всичко, което мърда, и върху сиренето.
    answer: guard
    to: everyone
    damage: 230%
  full-bouquet:
    name: { en: Bouquet, ru: Амбре, bg: Аромат }
    tell:
      en: Somebody has lifted the lid.
      ru: Кто-то приподнял крышку.
      bg: Някой е вдигнал капака.
    answer: spell
    damage: 40%
    effects: { wound: 50%, rounds: 3 }
  mouse-rush:
    name: { en: Mice, ru: Мыши, bg: Мишки }
    tell:
      en: All the tenants at once.
      ru: Все жильцы разом.
      bg: Всички наематели наведнъж.
    answer: none
    strikes: 0
    effects: rally
  oven-door:
    name: { en: Oven Door, ru: Заслонка, bg: Вратичка }
    tell:
      en: You look about the right size.
      ru: По размеру ты как раз.
      bg: По размер си точно колкото трябва.
    answer: guard
    damage: 250%
  coal-glows:
    name: { en: Glows, ru: Тлеет, bg: Тлее }
    tell:
      en: It is waiting its turn.
      ru: Ждёт своей очереди.
      bg: Чака си реда.
    answer: none
    strikes: 0
  off-the-wheel:
    name: { en: Run-up, ru: Разбег, bg: Засилка }
    tell:
      en: Forty years in a wheel, and at last a straight line.
      ru: Сорок лет в колесе, и наконец-то прямая.
      bg: Четирийсет години в колело и най-сетне права линия.
    answer: spell
    damage: 180%
  situation-vacant:
    name: { en: Hires, ru: Наём, bg: Наемане }
    tell:
      en: No followers, and no references needed.
      ru: Без ухажёров, можно и без рекомендаций.
      bg: Без ухажори, може и без препоръки.
    answer: spell
    strikes: 0
    effects: { summon: new-tweeny, most: 2, share: { health: 7%, offence: 75%, defence: 1% } }
  white-glove:
    name: { en: White Glove, ru: Белая перчатка, bg: Бяла ръкавица }
    tell:
      en: Come close, and she will find dust on you.
      ru: Подойди, и она найдёт на тебе пыль.
      bg: Приближи се и ще открие прах по теб.
    answer: hold
    damage: 170%
  bunch-of-keys:
    name: { en: Keys, ru: Связка ключей, bg: Връзка ключове }
    tell:
      en: One for every room that there used to be.
      ru: По одному от каждой бывшей комнаты.
      bg: По един за всяка някогашна стая.
    answer: guard
    damage: 300%
  a-weeks-notice:
    name: { en: Notice, ru: Расчёт, bg: Уволнение }
    tell:
      en: A spoon is missing, and a maid is about to be.
      ru: Пропала ложка, сейчас пропадёт и горничная.
      bg: Липсва лъжица, скоро ще липсва и прислужница.
    answer: spell
    strikes: 0
    effects: sacrifice
  hospital-corners:
    name: { en: Press, ru: Отжим, bg: Пресоване }
    tell:
      en: It likes things folded in four.
      ru: Он любит, чтобы всё было сложено вчетверо.
      bg: Обича всичко да е сгънато на четири.
    answer: guard
    damage: 360%
