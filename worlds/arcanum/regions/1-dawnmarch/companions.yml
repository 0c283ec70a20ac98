# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by not striking it. It finishes the wounded.
  mill-cat:
    name: { en: Mill Cat, ru: Мельничная кошка, bg: Мелничарска котка }
    emoji: 🐈
    icon: cat
    kind: beast
    description:
      en: White with flour at one end, and black with soot at the other. She holds you responsible for both.
      ru: С одного конца белая от муки, с другого чёрная от сажи. В обоих случаях винит тебя.
      bg: От единия край бяла от брашно, от другия черна от сажди. И за двете вини теб.
    at: burnt-mill
    when: { killed: fallen-shaman }
    hint:
      from: odo
      say:
        en: The miller's cat? I have tried fish, string and a discount. She only goes to people who take no notice of her, even when she takes a good deal of notice of them.
        ru: Кошка мельника? Я пробовал рыбу, верёвочку и скидку. Она идёт только к тем, кто её не трогает, даже когда она их очень даже трогает.
        bg: Котката на мелничаря? Опитах с риба, с конец и с отстъпка. Отива само при хора, които не я закачат, дори когато тя здравата ги закача.
    pattern: [cat-stare, strike, cat-wash]
    taming:
      - do: [guard, heal, use]
        say:
          en: You do nothing at all. She blinks, very slowly.
          ru: Ты не делаешь ровным счётом ничего. Она очень медленно моргает.
          bg: Не правиш нищичко. Тя премигва, съвсем бавно.
      - do: [guard, heal, use]
        say:
          en: You still do nothing. She has never been so interested.
          ru: Ты по-прежнему ничего не делаешь. Ей в жизни не было так интересно.
          bg: Пак не правиш нищо. Никога не ѝ е било толкова интересно.
      - do: [guard, heal, use]
        say:
          en: She sits down on your foot.
          ru: Она садится тебе на ногу.
          bg: Тя сяда върху крака ти.
    spooks: [plain, cast]
    spooked:
      en: Her ears go flat. That is exactly what she expected of you.
      ru: Она прижимает уши. Именно этого она от тебя и ждала.
      bg: Ушите ѝ се прилепват. Точно това е очаквала от теб.
    tamed:
      en: She has decided to keep you. She does not do mice, but will finish anything that you have started.
      ru: Она решила тебя оставить. Мышей она не ловит, но охотно докончит начатое тобой.
      bg: Решила е да те задържи. Мишки не лови, но довършва всичко, което започнеш.
    tricks:
      name: { en: Pounce, ru: Прыжок, bg: Скок }
      tell:
        en: waits until it is nearly over, and takes the credit.
        ru: ждёт, пока всё почти кончится, и присваивает победу.
        bg: чака почти да свърши и обира заслугите.
      rest: 1
      if: foe-low
      effects: { harm: 75% }
    remarks:
      mill-cellar:
        en: She looks at the rat, and then at you. This is what staff are for.
        ru: Она смотрит на крысу, потом на тебя. Для этого и держат прислугу.
        bg: Поглежда плъха, после теб. Нали за това е прислугата.
      last-landing:
        en: She walks past the miller as if they had never met. He is overjoyed.
        ru: Она проходит мимо мельника, как мимо чужого. Он счастлив до слёз.
        bg: Подминава мелничаря, сякаш не се познават. Той е на седмото небе.
      the-door:
        en: She asks to be let in. She will shortly ask to be let out.
        ru: Она просится внутрь. Скоро попросится обратно.
        bg: Моли да я пуснат вътре. След малко ще моли да излезе.
  # Tamed by parrying and answering back. It guards on a beat.
  toll-goose:
    name: { en: Toll Goose, ru: Заставный гусь, bg: Митничарски гъсок }
    emoji: 🦢
    icon: goose
    kind: beast
    description:
      en: Nobody appointed him. The wolves go round by the fields.
      ru: Его никто не назначал. Волки обходят полями.
      bg: Никой не го е назначавал. Вълците заобикалят през нивите.
    at: kings-road
    hint:
      from: brother-anselm
      say:
        en: He despises cowards and bullies alike. Stand firm when he runs at you, and when he is rude, answer him with the flat of your hand. I managed the first part once, by fainting.
        ru: "Он одинаково презирает трусов и задир. Когда бежит на тебя, стой твёрдо, а когда грубит, ответь оплеухой. Первое мне однажды удалось: я упал в обморок стоя."
        bg: "Еднакво презира страхливците и побойниците. Като се засили към теб, стой твърдо, а като ругае, отвърни му с плесница. Първото веднъж ми се удаде: припаднах прав."
    pattern: [goose-charge, goose-hiss, goose-hiss]
    taming:
      - at: goose-charge
        do: guard
        say:
          en: He bounces off. Nobody has ever stayed for the impact.
          ru: Он отскакивает. До столкновения ещё никто не оставался.
          bg: Отскача. Досега никой не е дочаквал сблъсъка.
      - at: goose-hiss
        do: plain
        times: 2
        say:
          en: He considers your reply, and finds it well put.
          ru: Он обдумывает твой ответ и находит его метким.
          bg: Обмисля отговора ти и го намира за уместен.
      - at: goose-charge
        do: guard
        say:
          en: He bounces off again, and this time he salutes.
          ru: Он снова отскакивает и на этот раз отдаёт честь.
          bg: Пак отскача и този път козирува.
    spooks: [plain, cast, guard]
    spooked:
      en: He honks with contempt, and goes back to the start of his run.
      ru: Он презрительно гогочет и возвращается на исходную.
      bg: Изкрясква презрително и се връща на изходна позиция.
    tamed:
      en: You have passed. From now on, whatever wants to get at you must stop and declare itself.
      ru: Досмотр пройден. Отныне всё, что хочет до тебя добраться, обязано остановиться и предъявиться.
      bg: Проверката е премината. Отсега всичко, което иска да стигне до теб, спира и се декларира.
    tricks:
      name: { en: Halt!, ru: Стоять!, bg: Стой! }
      tell:
        en: steps in front, and spreads out to about nine feet.
        ru: выходит вперёд и разворачивается на три метра.
        bg: излиза отпред и се разперва на три метра.
      rest: 1
      covers: yes
    remarks:
      bridgewatch:
        en: He inspects the bridge guard, and writes none of it down. He will remember.
        ru: Он осматривает стражу моста и ничего не записывает. Он запомнит.
        bg: Прави преглед на стражата и нищо не записва. Ще запомни.
      toll-stair:
        en: Four thousand steps, each with a toll. He has to sit down for a moment.
        ru: Четыре тысячи ступеней, и каждая платная. Ему нужно на минутку присесть.
        bg: Четири хиляди стъпала, всяко с такса. Трябва да поседне за малко.
      the-high-table:
        en: He has seen the menu, and is standing very close to your leg.
        ru: Он видел меню и стоит очень близко к твоей ноге.
        bg: Видял е менюто и стои съвсем близо до крака ти.
moves:
  cat-stare:
    name: { en: Stare, ru: Взгляд, bg: Поглед }
    tell:
      en: She looks at you as if you had come about the drains.
      ru: Она смотрит на тебя, как на водопроводчика, которого не вызывали.
      bg: Гледа те като водопроводчик, когото никой не е викал.
    answer: none
    strikes: 0
  cat-wash:
    name: { en: Wash, ru: Умывание, bg: Миене }
    tell:
      en: She washes one paw, and watches you round it.
      ru: Она моет лапу и следит за тобой из-за неё.
      bg: Мие си лапата и те следи иззад нея.
    answer: none
    strikes: 0
  goose-charge:
    name: { en: Inspection, ru: Досмотр, bg: Проверка }
    tell:
      en: He lowers his neck, and comes down the road like a lance with feet.
      ru: Он вытягивает шею и несётся по дороге, как копьё на лапах.
      bg: Снишава шия и се носи по пътя като копие с крака.
    damage: 40%
  goose-hiss:
    name: { en: Remarks, ru: Замечания, bg: Забележки }
    tell:
      en: He says something about your mother.
      ru: Он говорит что-то о твоей матери.
      bg: Казва нещо за майка ти.
    answer: none
    strikes: 0
