# yaml-language-server: $schema=../../../world.schema.json
strata:
  garrison:
    name: { en: The Garrison, ru: Гарнизон, bg: Гарнизонът }
    text:
      en: Nobody has told the fort that the war is over, or which war. You will do as the enemy.
      ru: Крепости не сообщили, что война кончилась, и какая именно. На роль противника ты годишься.
      bg: Никой не е казал на крепостта, че войната е свършила, нито коя. Ставаш за противник.
    description:
      en: Monsters have triple defence and hit 15% harder. A parry breaks the attacker's guard.
      ru: У монстров тройная защита и удар на 15% сильнее. Парирование сбивает им стойку.
      bg: Чудовищата имат тройна защита и удрят с 15% по-силно. Парирането им разбива гарда.
    hero:
      traits: { on: parry, effects: breakGuard }
    monsters: { offence: 115%, defence: 300% }
    encounters:
      - shield-and-bolt
      - changing-the-guard
      - barrack-reveille
      - kit-issue
      - awkward-squad
      - knight-errant
      - firing-party
      - storming-party
      - the-last-dispatch
      - old-margery
    events:
      - armoury
      - last-years-hero
      - recruiting-table
      - iron-rations
      - fort-map-room

encounters:
  changing-the-guard:
    name: { en: Changing the Guard, ru: Смена караула, bg: Смяна на караула }
    description:
      en: Both are solid plate, but one is always off duty. Hit that one.
      ru: Оба в сплошных латах, но один всегда сменился. Его и бей.
      bg: И двамата са в броня, но единият все е в почивка. Удряй него.
    monsters: [duty-sentry, relief-sentry, guardroom-corporal]
  barrack-reveille:
    name: { en: Reveille, ru: Подъём, bg: Утринна заря }
    description:
      en: They sleep until something hurts. The bugle, in round 3, hurts.
      ru: Они спят, пока не станет больно. От горна в третьем раунде больно.
      bg: Спят, докато не ги заболи. От тръбата в третия рунд боли.
    monsters: [top-bunk, bottom-bunk, flat-bugler]
  kit-issue:
    name: { en: Kit Issue, ru: Выдача имущества, bg: Раздаване на снаряжение }
    description:
      en: The recruit throws any shield that he is issued. Dent it before he does.
      ru: Новобранец швыряет всякий выданный щит. Разбей щит раньше.
      bg: Новобранецът хвърля всеки зачислен щит. Разбий го преди това.
    monsters: [stores-quartermaster, throwing-recruit]
  awkward-squad:
    name: { en: The Awkward Squad, ru: Отстающее отделение, bg: Изоставащото отделение }
    description:
      en: Shouted at, they hit harder and forget to duck. Let the sergeant shout.
      ru: От крика они бьют сильнее и забывают пригнуться. Пусть сержант орёт.
      bg: От крясъци удрят по-силно и забравят да се пазят. Остави сержанта да крещи.
    monsters: [private-left, private-other-left, square-sergeant]
  firing-party:
    name: { en: The Firing Party, ru: Расстрельная команда, bg: Наказателният взвод }
    description:
      en: One parry does for a volley. But whoever you hit falls out of step.
      ru: На залп хватит одной стойки. Но кого заденешь, тот собьётся со счёта.
      bg: За залп стига един гард. Но когото удариш, изпуска такта.
    rank: elite
    monsters: [rank-musketeer, rank-musketeer, rank-musketeer, volley-ensign]
  storming-party:
    name: { en: The Storming Party, ru: Штурмовой отряд, bg: Щурмовият отряд }
    description:
      en: They take you for the gate. If your guard breaks, they all pile in.
      ru: Они приняли тебя за ворота. Потеряешь стойку, и ворвутся все.
      bg: Мислят те за портата. Падне ли гардът ти, нахлуват всички.
    rank: elite
    monsters: [gate-ram, forlorn-hope, ladder-grenadier]
  the-last-dispatch:
    name: { en: The Last Dispatch, ru: Последняя депеша, bg: Последната депеша }
    description:
      en: The courier brings peace in round 6, if the barrage and you let him live.
      ru: Гонец объявит мир в шестом раунде, если переживёт обстрел и тебя.
      bg: Куриерът носи мира в шестия рунд, ако преживее обстрела и теб.
    rank: guardian
    patience: 20
    monsters: [untold-general, staff-adjutant, armistice-courier]
  old-margery:
    name: { en: Old Margery, ru: Старая Марго, bg: Старата Марга }
    description:
      en: All iron, until she recoils. Parry the shot, and you have one round.
      ru: Сплошной чугун, пока не откатится. Отбей ядро, и у тебя есть один раунд.
      bg: Цялата е чугун, докато не ритне. Парирай гюлето и имаш един рунд.
    rank: guardian
    patience: 20
    monsters: [margery-bombard, master-gunner, powder-monkey]

events:
  recruiting-table:
    name: { en: The Recruiting Table, ru: Стол вербовщика, bg: Масата за набор }
    text:
      en: The fort is short of men, and shorter still of enemies. There is a form for each.
      ru: Крепости не хватает солдат, а противников и подавно. Бланки есть для тех и других.
      bg: На крепостта не ѝ стигат войници, а противници още по-малко. Има формуляр и за двете.
    choices:
      - label: { en: Enlist as a soldier, ru: Записаться в солдаты, bg: Запиши се за войник }
        health: -15%
        traits: { on: guard, effects: { shield: 3% } }
        after:
          en: Six hours of standing still, under a professional.
          ru: Шесть часов стойки смирно под надзором знатока.
          bg: Шест часа „мирно“ под вещо ръководство.
      - label: { en: Enlist as the enemy, ru: Записаться во враги, bg: Запиши се за враг }
        obols: 40
        fight: firing-party
        after:
          en: You are paid in advance, for reasons that soon become clear.
          ru: Платят вперёд, и скоро становится ясно почему.
          bg: Плащат предварително и скоро става ясно защо.
  iron-rations:
    name: { en: Iron Rations, ru: Сухой паёк, bg: Неприкосновен запас }
    text:
      en: The biscuit was baked for the first siege. Part of the north wall is made of it.
      ru: Сухари пекли к первой осаде. Из них сложена часть северной стены.
      bg: Сухарът е печен за първата обсада. Част от северната стена е от него.
    choices:
      - label: { en: Eat one, ru: Съесть один, bg: Изяж един }
        health: 35%
        maxHealth: -15
        after:
          en: It is filling. You had more teeth than you needed.
          ru: Сытно. Зубов всё равно было с запасом.
          bg: Засища. И без това имаше излишни зъби.
      - label: { en: Wear one, ru: Сунуть за пазуху, bg: Пъхни един в пазвата }
        defence: 2
        offence: -3
        after:
          en: It will stop anything, including your arm.
          ru: Он остановит что угодно, включая твой замах.
          bg: Спира всичко, включително замаха ти.
  fort-map-room:
    name: { en: The Map Room, ru: Штабная карта, bg: Щабната карта }
    text:
      en: The staff have a plan for every war but this one. Two have never been tried, as their authors did not come back.
      ru: "У штаба есть план на любую войну, кроме этой. Два не проверены: авторы не вернулись."
      bg: "Щабът има план за всяка война освен тази. Два не са проверени: авторите им не се върнаха."
    choices:
      - label: { en: The Last Stand, ru: «Ни шагу назад», bg: „Нито крачка назад“ }
        offence: -2
        traits: { resist: 15%, if: outnumbered }
        after:
          en: Step one is to be surrounded.
          ru: "Пункт первый: попасть в окружение."
          bg: "Точка първа: да те обкръжат."
      - label: { en: The Surprise Attack, ru: «Внезапный удар», bg: „Внезапен удар“ }
        maxHealth: -25
        traits: { on: start, to: all, effects: breakGuard }
        after:
          en: It calls for leaving the rations behind.
          ru: План требует бросить обоз.
          bg: Планът изисква да зарежеш обоза.

monsters:
  duty-sentry:
    name: { en: Sentry, ru: Часовой, bg: Часовой }
    description:
      en: Plain blows double, then his guard drops.
      ru: Простой удар вдвое, затем теряет стойку.
      bg: Обикновен удар двойно, после сваля гарда.
    kind: undead
    icon: guards
    health: 72
    offence: 7
    defence: 6
    pattern: [musket-butt, strike, strike]
    traits:
      - { on: plain, to: self, effects: breakGuard }
      - { might: 100%, with: plain }
  relief-sentry:
    name: { en: Relief, ru: Сменщик, bg: Смяната }
    description:
      en: Plain blows double, then his guard drops.
      ru: Простой удар вдвое, затем теряет стойку.
      bg: Обикновен удар двойно, после сваля гарда.
    kind: undead
    icon: visored-helm
    health: 72
    offence: 7
    defence: 6
    pattern: [strike, strike, musket-butt]
    unaware: yes
    traits:
      - { on: plain, to: self, effects: breakGuard }
      - { might: 100%, with: plain }
  guardroom-corporal:
    name: { en: Corporal, ru: Разводящий, bg: Разводач }
    kind: undead
    icon: corporal
    health: 55
    offence: 5
    pattern: [halt-password, strike, on-a-charge]
  top-bunk:
    name: { en: Top Bunk, ru: Верхняя койка, bg: Горно легло }
    kind: undead
    icon: bunk-beds
    health: 75
    offence: 7
    defence: 1
    pattern: [barrack-snore]
    unaware: yes
    phases:
      - below: 99%
        say:
          en: He is up, and he wants to know who did that.
          ru: Он встал и желает знать, кто это сделал.
          bg: Стана и иска да знае кой го направи.
        pattern: [thrown-boot, strike, on-a-charge, strike]
  bottom-bunk:
    name: { en: Bottom Bunk, ru: Нижняя койка, bg: Долно легло }
    kind: undead
    icon: night-sleep
    health: 75
    offence: 7
    defence: 1
    pattern: [barrack-snore]
    unaware: yes
    phases:
      - below: 99%
        say:
          en: He is up, and he wants to know who did that.
          ru: Он встал и желает знать, кто это сделал.
          bg: Стана и иска да знае кой го направи.
        pattern: [strike, thrown-boot, strike]
  flat-bugler:
    name: { en: Bugler, ru: Горнист, bg: Тръбач }
    kind: demon
    icon: bugle-call
    health: 85
    offence: 6
    pattern: [on-a-charge, strike, flat-reveille, strike]
  stores-quartermaster:
    name: { en: Storeman, ru: Каптенармус, bg: Домакин }
    kind: undead
    icon: wooden-crate
    health: 105
    offence: 6
    defence: 1
    pattern: [sign-for-shields, strike, strike]
  throwing-recruit:
    name: { en: Recruit, ru: Новобранец, bg: Новобранец }
    kind: mortal
    icon: shield-bash
    health: 115
    offence: 6
    pattern: [halt-password, strike, returned-kit]
  private-left:
    name: { en: Left, ru: Левой, bg: Леви }
    description:
      en: Takes 150% more while in a rage.
      ru: В ярости получает на 150% больше.
      bg: В ярост понася 150% повече.
    kind: undead
    icon: boots
    health: 100
    offence: 6
    defence: 3
    pattern: [musket-butt, strike, strike]
    traits: { frail: 150%, if: raging }
  private-other-left:
    name: { en: Other Left, ru: Другой левой, bg: Другият леви }
    description:
      en: Takes 150% more while in a rage.
      ru: В ярости получает на 150% больше.
      bg: В ярост понася 150% повече.
    kind: undead
    icon: boot-stomp
    health: 100
    offence: 6
    defence: 3
    pattern: [strike, halt-password, strike, musket-butt]
    traits: { frail: 150%, if: raging }
  square-sergeant:
    name: { en: Sergeant, ru: Сержант, bg: Сержант }
    kind: demon
    icon: shouting
    health: 55
    offence: 5
    pattern: [parade-ground-voice, strike, strike]
  rank-musketeer:
    name: { en: Musketeer, ru: Мушкетёр, bg: Мускетар }
    description:
      en: The first blow on him breaks his guard.
      ru: Первый удар по нему сбивает ему стойку.
      bg: Първият удар по него разбива гарда му.
    kind: undead
    icon: musket
    health: 70
    offence: 7
    defence: 1
    pattern: [fixed-bayonet, ragged-volley, ramming-home]
    traits: { on: struck, times: 1, to: self, effects: breakGuard }
  volley-ensign:
    name: { en: Ensign, ru: Прапорщик, bg: Прапорщик }
    kind: mortal
    icon: saber-and-pistol
    health: 75
    offence: 6
    pattern: [on-a-charge, strike, strike]
  gate-ram:
    name: { en: Ram, ru: Таран, bg: Таран }
    kind: elemental
    icon: siege-ram
    health: 105
    offence: 6
    defence: 2
    pattern: [heave-ho, ram-backswing, strike]
  forlorn-hope:
    name: { en: Forlorn Hope, ru: Смертник, bg: Смъртник }
    description:
      en: Hurts you at once if your guard breaks.
      ru: Сразу бьёт, если тебе сбили стойку.
      bg: Удря веднага, щом гардът ти падне.
    kind: undead
    icon: swordman
    health: 75
    offence: 6
    defence: 1
    pattern: [strike, on-a-charge, strike, strike]
    traits: { on: break, effects: { harm: 220% } }
  ladder-grenadier:
    name: { en: Grenadier, ru: Гренадер, bg: Гренадир }
    description:
      en: Hurts you at once if your guard breaks.
      ru: Сразу бьёт, если тебе сбили стойку.
      bg: Удря веднага, щом гардът ти падне.
    kind: undead
    icon: grenade
    health: 75
    offence: 6
    pattern: [fizzing-grenade, strike, strike, strike]
    traits: { on: break, effects: { harm: 220% } }
  untold-general:
    name: { en: General, ru: Генерал, bg: Генерал }
    description:
      en: Resists 40% until his rage is dispelled.
      ru: Урон ему −40%, пока не развеяна ярость.
      bg: Понася −40%, докато яростта му не се разсее.
    kind: undead
    icon: medal-skull
    health: 175
    offence: 6
    defence: 1
    pattern: [generals-sabre, own-barrage, strike, own-barrage, strike, halt-password]
    traits:
      - { on: start, effects: { rage: 40%, rounds: 50 } }
      - { resist: 40%, if: raging }
  staff-adjutant:
    name: { en: Adjutant, ru: Адъютант, bg: Адютант }
    kind: undead
    icon: spyglass
    health: 70
    offence: 5
    pattern: [halt-password, strike, strike, musket-butt]
  armistice-courier:
    name: { en: Courier, ru: Гонец, bg: Куриер }
    kind: mortal
    icon: envelope
    health: 35
    offence: 5
    pattern: [getting-his-breath, getting-his-breath, getting-his-breath, getting-his-breath, getting-his-breath, war-is-over]
  margery-bombard:
    name: { en: Margery, ru: Марго, bg: Марга }
    kind: elemental
    icon: field-gun
    health: 115
    offence: 7
    defence: 8
    pattern: [ramming-home, margerys-shot]
    phases:
      - below: 45%
        say:
          en: Margery cracks from end to end. She now fires in every direction.
          ru: Марго трескается по всей длине. Теперь она палит во все стороны.
          bg: Марга се пуква от край до край. Вече гърми във всички посоки.
        pattern: [margery-bursts, ramming-home]
  master-gunner:
    name: { en: Gunner, ru: Пушкарь, bg: Топчия }
    kind: undead
    icon: cannon-ball
    health: 105
    offence: 7
    pattern: [lit-linstock, strike, fizzing-grenade]
  powder-monkey:
    name: { en: Powder Monkey, ru: Подносчик, bg: Барутчийче }
    kind: beast
    icon: monkey
    health: 70
    offence: 5
    pattern: [on-a-charge, strike, strike]

moves:
  musket-butt:
    name: { en: Butt Stroke, ru: Прикладом, bg: С приклада }
    tell:
      en: By numbers, and this is three.
      ru: Делай раз, делай два. Это три.
      bg: На три такта, а това е третият.
    answer: guard
    damage: 340%
  halt-password:
    name: { en: Password, ru: Пароль, bg: Парола }
    tell:
      en: Nobody knows it, so every answer is wrong.
      ru: Его никто не знает, так что любой ответ неверен.
      bg: Никой не я знае, тъй че всеки отговор е грешен.
    answer: hold
    damage: 260%
  on-a-charge:
    name: { en: On Report, ru: Взыскание, bg: Наряд }
    tell:
      en: You are improperly dressed for an enemy.
      ru: Для противника у тебя неуставной вид.
      bg: Не си по устав дори за противник.
    answer: spell
    damage: 150%
  barrack-snore:
    name: { en: Snores, ru: Храпит, bg: Хърка }
    tell:
      en: He sleeps with his bayonet.
      ru: Он спит в обнимку со штыком.
      bg: Спи, прегърнал щика си.
    answer: hold
    damage: 60%
  thrown-boot:
    name: { en: Boot, ru: Сапог, bg: Ботуш }
    tell:
      en: It has been worn since the first war.
      ru: Его не снимали с первой войны.
      bg: Не е събуван от първата война.
    answer: guard
    damage: 330%
  flat-reveille:
    name: { en: Reveille, ru: Побудка, bg: Заря }
    tell:
      en: He knows three of the notes.
      ru: Три ноты из неё он знает.
      bg: Знае три от нотите.
    answer: spell
    strikes: 0
    to: everyone
    effects: { harm: 100% }
  sign-for-shields:
    name: { en: "Shields, One", ru: "Щит, одна штука", bg: "Щит, един брой" }
    tell:
      en: One each, to be signed for.
      ru: По одному на брата, под роспись.
      bg: По един на човек, срещу подпис.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 30% }
  returned-kit:
    name: { en: Shield Throw, ru: Бросок щита, bg: Хвърлен щит }
    tell:
      en: Whatever is left of it; nobody said what it was for.
      ru: "Всем, что осталось: зачем щит, ему не объяснили."
      bg: "Каквото е останало: не са му казали за какво служи."
    answer: none
    effects: { bash: 100% }
  parade-ground-voice:
    name: { en: Horrible Lot, ru: Олухи, bg: Заспали }
    tell:
      en: He has never seen such a shower.
      ru: Такого сброда он ещё не видывал.
      bg: Такава сган не е виждал.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 30%, rounds: 2 }
  fixed-bayonet:
    name: { en: Present, ru: Целься, bg: Прицел }
    tell:
      en: The bayonet is on the end that faces you.
      ru: Штык на том конце, что к тебе.
      bg: Щикът е от твоята страна.
    answer: hold
    damage: 120%
  ragged-volley:
    name: { en: Fire, ru: Пли, bg: Огън }
    tell:
      en: All together, in theory.
      ru: В теории все разом.
      bg: На теория всички заедно.
    answer: guard
    damage: 400%
  ramming-home:
    name: { en: Reloads, ru: Заряжает, bg: Зарежда }
    tell:
      en: There are forty-two motions, and he skips none.
      ru: Приёмов сорок два, и он не пропустит ни одного.
      bg: Движенията са четирийсет и две и не пропуска нито едно.
    answer: none
    strikes: 0
  heave-ho:
    name: { en: Heave, ru: "Раз-два, взяли", bg: Хей-хоп }
    tell:
      en: It is aimed at your hinges.
      ru: Он метит тебе в петли.
      bg: Цели се в пантите ти.
    answer: guard
    damage: 200%
    effects: breakGuard
  ram-backswing:
    name: { en: Backswing, ru: Замах, bg: Засилка }
    tell:
      en: Push it, and it will come back.
      ru: Толкнёшь, и он вернётся.
      bg: Бутнеш ли го, ще се върне.
    answer: hold
    effects: breakGuard
  fizzing-grenade:
    name: { en: Grenade, ru: Граната, bg: Граната }
    tell:
      en: He was told to count to ten, and is on his second go.
      ru: Ему велели считать до десяти, и он начал заново.
      bg: Казаха му да брои до десет и е почнал отначало.
    answer: spell
    damage: 250%
  generals-sabre:
    name: { en: Sabre, ru: Сабля, bg: Сабя }
    tell:
      en: It will all be over by the holidays.
      ru: К праздникам всё кончится.
      bg: До празниците всичко ще свърши.
    answer: guard
    damage: 400%
  own-barrage:
    name: { en: Barrage, ru: Обстрел, bg: Обстрел }
    tell:
      en: He calls it down on the only position on his map.
      ru: Он вызывает огонь на единственную позицию на карте.
      bg: Вика огън по единствената позиция на картата.
    answer: spell
    to: everyone
    damage: 260%
  getting-his-breath:
    name: { en: Pants, ru: Переводит дух, bg: Поема дъх }
    tell:
      en: He has run for ninety years; give him a moment.
      ru: Он бежал девяносто лет, дай ему минутку.
      bg: Тичал е деветдесет години, дай му минутка.
    answer: none
    strikes: 0
  war-is-over:
    name: { en: It Is Over, ru: Война окончена, bg: Войната свърши }
    tell:
      en: He has got the envelope open.
      ru: Он вскрыл конверт.
      bg: Успя да отвори плика.
    answer: none
    strikes: 0
    to: everyone
    effects: [dispel, { pay: 100% }]
  margerys-shot:
    name: { en: Round Shot, ru: Ядро, bg: Гюле }
    tell:
      en: They have only the one, so please do not keep it.
      ru: Оно у них одно, так что просят вернуть.
      bg: Само едно си имат, тъй че молят да го върнеш.
    answer: guard
    damage: 500%
  margery-bursts:
    name: { en: Backfire, ru: Разрыв, bg: Пръсване }
    tell:
      en: Most of it will come out of the sides.
      ru: Большая часть выйдет через бока.
      bg: Повечето ще излезе отстрани.
    answer: guard
    to: everyone
    damage: 450%
    effects: { pay: 12% }
  lit-linstock:
    name: { en: Linstock, ru: Пальник, bg: Фитил }
    tell:
      en: The lit end is the one nearest to you.
      ru: Горящий конец как раз к тебе.
      bg: Запаленият край е откъм теб.
    answer: hold
    damage: 220%
