# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by hearing its song out. It repeats your spell.
  muzzled-starling:
    name: { en: Starling, ru: Скворец, bg: Скорец }
    emoji: 🐦
    icon: sparrow
    kind: beast
    description:
      en: Has got its muzzle off, after three hundred years, and has a lot saved up.
      ru: Спустя триста лет выпутался из намордника, и у него накопилось.
      bg: След триста години е свалил намордника и има много насъбрано.
    at: forest-eaves
    hint:
      from: fletcher-tamsin
      say:
        en: It has one song, and nobody has let it finish. The last verse hurts. If you get to the end, say something back, and make it something magical. It collects those.
        ru: У него одна песня, и никто не дал ему допеть. Последний куплет причиняет боль. Если дослушаешь, ответь ему, и лучше чем-нибудь волшебным. Он такое собирает.
        bg: Има една песен и никой не го е оставил да я довърши. Последният куплет боли. Ако изтраеш докрай, отговори му, и то с нещо вълшебно. Събира такива.
    pattern: [starling-verse, starling-chorus, starling-top-note, starling-pause]
    taming:
      - at: starling-verse
        do: [guard, heal, use]
        say:
          en: It glances at you. You are still there.
          ru: Он косится на тебя. Ты всё ещё здесь.
          bg: Поглежда те. Още си тук.
      - at: starling-chorus
        do: [guard, heal, use]
        say:
          en: It has never got this far, and has to think of the words.
          ru: Так далеко он ещё не заходил и вспоминает слова.
          bg: Толкова далеч не е стигал и си припомня думите.
      - at: starling-top-note
        do: [guard, heal, use]
        say:
          en: Your ears ring. It is finished, and a little out of breath.
          ru: В ушах звенит. Он допел и слегка запыхался.
          bg: Ушите ти пищят. Свършил е и малко се е задъхал.
      - at: starling-pause
        do: cast
        say:
          en: It says your spell back to you, with a better accent.
          ru: Он повторяет твоё заклинание, причём без акцента.
          bg: Повтаря заклинанието ти, при това без акцент.
    spooks: [plain, cast, guard]
    spooked:
      en: It sighs, and takes it from the top.
      ru: Он вздыхает и начинает сначала.
      bg: Въздъхва и почва отначало.
    tamed:
      en: It has sung all that it had, and will now be needing your material.
      ru: Всё своё он спел, и теперь ему понадобится твой репертуар.
      bg: Изпя всичко свое и сега ще му трябва твоят репертоар.
    strength: 70%
    tricks:
      name: { en: Encore, ru: На бис, bg: На бис }
      description:
        en: casts it again, at 70% of your strength
        ru: повторяет его в 70% твоей силы
        bg: повтаря го със 70% от силата ти
      tell:
        en: says it again, in your voice.
        ru: повторяет твоим голосом.
        bg: го повтаря с твоя глас.
      rest: 2
      do: cast
      echo: yes
    remarks:
      whisperbough:
        en: It does the sound of a dropped spoon. Somewhere, an elf faints.
        ru: Он изображает звук упавшей ложки. Где-то падает в обморок эльф.
        bg: Имитира изпусната лъжица. Някъде припада елф.
      cradle-root:
        en: It knows the words that the thing below keeps correcting. They are ruder.
        ru: Он знает слова, которые подсказывают снизу. Они грубее.
        bg: Знае думите, които поправят отдолу. По-груби са.
      the-door:
        en: It knocks three times, with its mouth. You both wait.
        ru: Он трижды стучит, голосом. Вы оба ждёте.
        bg: Почуква три пъти, с глас. И двамата чакате.
  # Tamed by waking, feeding and settling it. It puts everybody to sleep, if you keep still.
  orchard-dormouse:
    name: { en: Dormouse, ru: Соня, bg: Сънливец }
    emoji: 🐭
    icon: seated-mouse
    kind: beast
    description:
      en: The only one in the orchard who was like this before the lullaby.
      ru: Единственная в саду, кто была такой ещё до колыбельной.
      bg: Единственият в градината, който си беше такъв и преди приспивната песен.
    at: sleepers-orchard
    hint:
      from: speaker-ilwen
      say:
        en: One treats it as one treats an elderly relation. Prod it awake. When it wonders about supper, take something restoring yourself, so that it feels it has eaten. Then let it drop off.
        ru: "С ней обходятся как с престарелой тётушкой. Растолкай. Когда задумается об ужине, подкрепись или подлечись у неё на глазах: ей покажется, что она поела. Потом дай ей уснуть."
        bg: С него се постъпва като с възрастен роднина. Сръчкай го. Като се сети за вечеря, подкрепи се или се излекувай пред него, за да реши, че е ял. После го остави да заспи.
    pattern: [dormouse-snore, dormouse-kick, dormouse-sniff, dormouse-yawn]
    taming:
      - at: dormouse-snore
        do: plain
        say:
          en: One eye opens, under protest.
          ru: Один глаз открывается, выражая протест.
          bg: Едното око се отваря, под протест.
      - at: dormouse-sniff
        do: [heal, use]
        say:
          en: It watches you get better, and pats its own stomach.
          ru: Она смотрит, как тебе легчает, и гладит себя по животу.
          bg: Гледа как ти олеква и се потупва по корема.
      - at: dormouse-yawn
        do: guard
        say:
          en: You keep quite still. It climbs into your hood.
          ru: Ты не шевелишься. Она забирается тебе в капюшон.
          bg: Не помръдваш. Той се покатерва в качулката ти.
    spooks: cast
    spooked:
      en: The flash gives it a bad dream, and it forgets who you are.
      ru: От вспышки ей снится дурное, и она забывает, кто ты.
      bg: От блясъка сънува кошмар и забравя кой си.
    tamed:
      en: It will wake now and then, and nothing that sees it yawn stays upright.
      ru: Просыпаться она будет изредка, и никто, увидев её зевок, на ногах не устоит.
      bg: Ще се буди от време на време и никой, видял прозявката му, не остава на крака.
    tricks:
      name: { en: Yawn, ru: Зевок, bg: Прозявка }
      tell:
        en: yawns. It goes round the room.
        ru: зевает. Зевок идёт по кругу.
        bg: се прозява. Прихваща всички.
      rest: 2
      do: guard
      sweep: yes
      effects: [{ harm: 70% }, stun]
    remarks:
      the-great-drum:
        en: It sleeps through this too.
        ru: Она спит и под это.
        bg: Спи и на това.
      the-dormitory:
        en: It wakes, sees beds to the horizon, and weeps quietly.
        ru: Она просыпается, видит кровати до горизонта и тихо плачет.
        bg: Събужда се, вижда легла до хоризонта и тихо заплаква.
      mothers-room:
        en: It looks at her with deep professional sympathy.
        ru: Она смотрит на неё с глубоким профессиональным сочувствием.
        bg: Гледа я с дълбоко професионално съчувствие.
moves:
  starling-verse:
    name: { en: First Verse, ru: Первый куплет, bg: Първи куплет }
    tell:
      en: It clears its throat, and begins with its childhood.
      ru: Он откашливается и начинает с детства.
      bg: Прокашля се и започва от детството си.
    answer: none
    strikes: 0
  starling-chorus:
    name: { en: Chorus, ru: Припев, bg: Припев }
    tell:
      en: It does a saw, a gate and somebody being sick, in harmony.
      ru: Он изображает пилу, калитку и чью-то тошноту, на три голоса.
      bg: Имитира трион, портичка и нечие повръщане, на три гласа.
    answer: spell
  starling-top-note:
    name: { en: Last Verse, ru: Последний куплет, bg: Последен куплет }
    tell:
      en: It fills up with air until it is perfectly round.
      ru: Он набирает воздуха, пока не становится совсем круглым.
      bg: Поема въздух, докато стане съвсем кръгъл.
    answer: spell
    damage: 50%
  starling-pause:
    name: { en: Expectant Pause, ru: Выжидательная пауза, bg: Очаквателна пауза }
    tell:
      en: It puts its head on one side. It is your turn.
      ru: Он склоняет голову набок. Твоя очередь.
      bg: Накланя глава. Твой ред е.
    answer: none
    strikes: 0
  dormouse-snore:
    name: { en: Snore, ru: Храп, bg: Хъркане }
    tell:
      en: It is asleep, and has no plans.
      ru: Она спит и планов не имеет.
      bg: Спи и няма планове.
    answer: none
    strikes: 0
  dormouse-kick:
    name: { en: Bad Temper, ru: Не с той ноги, bg: Накриво }
    tell:
      en: It is dreaming of something about your size.
      ru: Ей снится кто-то твоего размера.
      bg: Сънува нещо с твоите размери.
    answer: none
    strikes: 0
    effects: { harm: 60% }
  dormouse-sniff:
    name: { en: Sniff, ru: Принюхивание, bg: Душене }
    tell:
      en: Its nose wakes up, and asks whether anybody is having anything.
      ru: Её нос просыпается и спрашивает, не угощаются ли тут чем-нибудь.
      bg: Носът му се събужда и пита дали някой не се черпи с нещо.
    answer: none
    strikes: 0
  dormouse-yawn:
    name: { en: Nodding Off, ru: Дремота, bg: Дрямка }
    tell:
      en: It has been up for nearly a minute.
      ru: Она на ногах уже почти минуту.
      bg: На крак е вече почти минута.
    answer: none
    strikes: 0
