# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by letting it feed. It sells your spells back to you, for blood.
  doctor-leech:
    name: { en: Doctor Leech, ru: Доктор Пиявка, bg: Доктор Пиявица }
    emoji: 🪱
    icon: leeching-worm
    kind: beast
    description:
      en: Struck off for enjoying it.
      ru: Лишён практики за то, что получал удовольствие.
      bg: С отнети права, защото му е доставяло удоволствие.
    at: red-strand
    hint:
      from: apothecary-vael
      say:
        en: My late partner. All he wants is a patient who does not flinch from the lancet, lies quietly for as long as it bleeds, and does not ask for a second opinion.
        ru: Мой бывший компаньон. Ему нужен лишь пациент, который не заслоняется от ланцета, лежит смирно, пока идёт кровь, и не лечится на стороне.
        bg: Бившият ми съдружник. Иска само пациент, който не се пази от ланцета, лежи мирно, докато тече кръв, и не търси второ мнение.
    pattern: [leech-lancet, leech-sip, leech-sip, leech-sip]
    taming:
      - at: leech-lancet
        do: [plain, cast]
        say:
          en: You wave your arms about, which brings up the vein nicely.
          ru: Ты машешь руками, и вена отлично проступает.
          bg: Размахваш ръце и вената чудесно изпъква.
      - do: guard
        if: bleeding
        times: 3
        say:
          en: He says that you are doing very well. It is hard to make out, with his mouth full.
          ru: Он говорит, что ты молодец. С набитым ртом выходит невнятно.
          bg: Казва, че се справяш отлично. С пълна уста не се разбира добре.
    spooks: [plain, cast, guard, heal, use]
    spooked:
      en: He lets go, and says that he cannot work like this.
      ru: Он отваливается и заявляет, что так работать невозможно.
      bg: Пуска се и заявява, че така не може да се работи.
    tamed:
      en: He will take you on. Your trouble is that spells leave the body, and he can put them back, for a small consideration.
      ru: Он берётся тебя вести. Твоя беда в том, что заклинания покидают организм, а он умеет возвращать их за скромную мзду.
      bg: Приема те за пациент. Бедата ти е, че заклинанията напускат тялото, а той ги връща срещу скромен хонорар.
    tricks:
      name: { en: Repeat Prescription, ru: Повторный рецепт, bg: Повторна рецепта }
      description:
        en: gives the spell back, for 2% of your health
        ru: возвращает заклинание за 2% твоего здоровья
        bg: връща заклинанието срещу 2% от здравето ти
      tell:
        en: puts it back, and helps himself to the fee.
        ru: возвращает на место и сам берёт гонорар.
        bg: го връща на мястото му и сам си взема хонорара.
      rest: 1
      do: cast
      effects: [{ pay: 2% }, recall]
    remarks:
      port-carmine:
        en: He asks to go under your collar until you are past the apothecary's.
        ru: Он просится за воротник, пока не минуете аптеку.
        bg: Моли да се скрие под яката ти, докато отминете аптеката.
      barrow-throne:
        en: He examines the King, and says that he was called in too late.
        ru: Он осматривает Короля и говорит, что позвали слишком поздно.
        bg: Преглежда Краля и казва, че са го повикали твърде късно.
      mothers-room:
        en: He recommends rest.
        ru: Он рекомендует покой.
        bg: Препоръчва почивка.
  # Tamed by answering its moves wrongly. It lays a fire under your blows, for a spell to light.
  pilot-light:
    name: { en: Pilot Light, ru: Запальничек, bg: Пламъче }
    emoji: 🦎
    icon: salamander
    kind: elemental
    description:
      en: All that is left of the great lamp. It has been on its own for some time, and has got things backwards.
      ru: Всё, что осталось от большого фонаря. Он долго жил один и всё перепутал.
      bg: Всичко, останало от големия фенер. Дълго е било само и е объркало всичко.
    at: cold-lighthouse
    hint:
      from: dowager-sethra
      say:
        en: It is at a contrary age. Cast where you ought to guard, and guard where you ought to cast. And when it dares you to hit it, well. I wish that I had tried that with my daughter.
        ru: У него возраст противоречия. Где надо защищаться, колдуй, а где надо колдовать, защищайся. А когда подначивает ударить, что ж. Жаль, я не пробовала этого с дочерью.
        bg: На опака възраст е. Където трябва да се пазиш, прави магия, а където трябва магия, пази се. А като те предизвиква да го удариш… Жалко, че не опитах това с дъщеря си.
    pattern: [light-dare, light-spit, light-swell, light-spit]
    taming:
      - at: light-dare
        do: plain
        say:
          en: You burn your fingers. It is delighted.
          ru: Ты обжигаешь пальцы. Он в восторге.
          bg: Изгаряш си пръстите. То е във възторг.
      - at: light-spit
        do: cast
        say:
          en: Quite wrong. It turns a happy shade of blue.
          ru: Совершенно неправильно. Он синеет от счастья.
          bg: Напълно погрешно. Посинява от щастие.
      - at: light-swell
        do: guard
        say:
          en: No use at all. It has never felt so understood.
          ru: Никакого толку. Его ещё никто так не понимал.
          bg: Никаква полза. Никой не го е разбирал така.
      - at: light-spit
        do: cast
        say:
          en: Wrong again. It runs up your sleeve.
          ru: Опять неправильно. Он взбегает тебе в рукав.
          bg: Пак погрешно. Шмугва се в ръкава ти.
    spooks: [plain, cast, guard]
    spooked:
      en: It goes small and yellow. You are just like everybody else.
      ru: Он съёживается и желтеет. И ты как все.
      bg: Смалява се и пожълтява. И ти си като всички.
    tamed:
      en: It lays a fire wherever you strike. All that it needs then is a spark.
      ru: Он раскладывает костёр всюду, куда ты бьёшь. Остаётся только дать искру.
      bg: Стъква огън навсякъде, където удариш. После му трябва само искра.
    tricks:
      - name: { en: Kindling, ru: Растопка, bg: Подпалки }
        description:
          en: lights a fire
          ru: разжигает огонь
          bg: пали огън
        tell:
          en: tucks something warm into the dent.
          ru: подкладывает во вмятину что-то тёплое.
          bg: пъхва нещо топло във вдлъбнатината.
        do: plain
        effects: { fester: 12%, rounds: 4 }
      - name: { en: Coal, ru: Уголёк, bg: Въглен }
        description:
          en: feeds it
          ru: подкармливает его
          bg: подхранва го
        tell:
          en: adds a little more.
          ru: подбрасывает ещё немного.
          bg: добавя още малко.
        do: plain
        effects: { fester: 12%, rounds: 4 }
      - name: { en: Whoomph, ru: Пых, bg: Пуф }
        description:
          en: the fire explodes
          ru: огонь взрывается
          bg: огънят избухва
        tell:
          en: remembers being a lighthouse.
          ru: вспоминает, что был маяком.
          bg: си спомня, че е било фар.
        do: cast
        effects: { rupture: 150% }
    remarks:
      burnt-mill:
        en: It looks over the work, and finds it amateurish.
        ru: Он осматривает работу и находит её любительской.
        bg: Оглежда работата и я намира за любителска.
      firedamp-drift:
        en: It has been asked to hold its breath.
        ru: Его попросили не дышать.
        bg: Помолили са го да не диша.
      the-dormitory:
        en: It turns itself down, and leaves just enough on for whoever is frightened.
        ru: Он убавляет себя, оставляя ровно столько, чтобы никому не было страшно.
        bg: Намалява се и оставя колкото да не го е страх никого.
moves:
  leech-lancet:
    name: { en: Lancet, ru: Ланцет, bg: Ланцет }
    tell:
      en: He says that you will feel a small scratch.
      ru: Он говорит, что будет как комарик.
      bg: Казва, че ще усетиш леко боцване.
    effects: { wound: 20%, rounds: 3 }
  leech-sip:
    name: { en: Consultation, ru: Консультация, bg: Консултация }
    tell:
      en: He looks at his watch, and hums.
      ru: Он смотрит на часы и мычит.
      bg: Гледа си часовника и тананика.
    answer: none
    strikes: 0
  light-dare:
    name: { en: Dare, ru: Слабо?, bg: Не смееш }
    tell:
      en: It glows white, and sticks out its chin.
      ru: Он раскаляется добела и выставляет подбородок.
      bg: Нажежава се до бяло и вирва брадичка.
    answer: hold
  light-spit:
    name: { en: Spit, ru: Плевок, bg: Плюнка }
    tell:
      en: It works up a mouthful of lamp oil.
      ru: Он набирает полный рот лампового масла.
      bg: Събира пълна уста с газ.
    damage: 10%
  light-swell:
    name: { en: Sulk, ru: Обида, bg: Сръдня }
    tell:
      en: It holds its breath, and starts to swell.
      ru: Он задерживает дыхание и начинает раздуваться.
      bg: Спира да диша и почва да се издува.
    answer: spell
    damage: 10%
