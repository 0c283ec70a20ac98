# yaml-language-server: $schema=../../world.schema.json
families:
  drum:
    name: { en: Drum, ru: Барабан, bg: Тъпан }
    description:
      en: It matters what you did a round ago.
      ru: Важно, что было раундом раньше.
      bg: Важно е какво е било преди един рунд.
    emoji: 🥁
    colour: "#c8503c"
    title: of-the-drum

titles:
  of-the-drum: { name: { en: Different Drummer, ru: Под свой барабан, bg: Със собствен тъпан } }

relics:
  off-beat:
    name: { en: Off-beat, ru: Слабая доля, bg: Слабото време }
    description:
      en: It comes just after they think it is over.
      ru: Приходится как раз на «ну, кажется, всё».
      bg: Идва точно след „е, свърши се“.
    family: drum
    icon: drum
    traits: { might: 60/80/100%, with: plain, if: after-cast }
  grace-note:
    name: { en: Grace Note, ru: Форшлаг, bg: Форшлаг }
    description:
      en: A small blow, to introduce the large one.
      ru: Маленький удар, чтобы представить большой.
      bg: Малък удар, който представя големия.
    family: drum
    icon: musical-notes
    traits: { might: 60/85/110%, with: spell, if: after-plain }
  three-legged-drum:
    name: { en: Three-legged Drum, ru: Трёхногий барабан, bg: Трикрак тъпан }
    description:
      en: One, two, and everybody.
      ru: Раз, два — и всем.
      bg: Раз, два — и за всички.
    family: drum
    icon: djembe
    traits: { on: attack, every: 3, to: all, effects: { harm: 45/70/95% } }
  cracked-cymbal:
    name: { en: Cracked Cymbal, ru: Треснувшая тарелка, bg: Пукнат чинел }
    description:
      en: Sooner or later they need both hands for their ears.
      ru: Рано или поздно обе руки понадобятся им для ушей.
      bg: Рано или късно двете ръце ще им потрябват за ушите.
    family: drum
    icon: gong
    traits: { on: plain, every: 2, times: 1/2/3, effects: [breakGuard, { harm: 30/50/70% }] }
  tent-peg:
    name: { en: Tent Peg, ru: Колышек от юрты, bg: Колче от юрта }
    description:
      en: There is always one that holds up all the rest.
      ru: Всегда есть один, на котором держится всё.
      bg: Винаги има едно, на което се крепи всичко.
    family: drum
    icon: camping-tent
    traits:
      - { on: plain, if: foe-preparing, times: 1, effects: breakGuard }
      - { on: break, effects: { expose: 10/30/50%, rounds: 2 } }
  vultures-feather:
    name: { en: Vulture's Feather, ru: Перо грифа, bg: Лешоядово перо }
    description:
      en: Start with the small ones. They whet the appetite.
      ru: "Начинай с мелких: они для аппетита."
      bg: Почни от дребните. Те отварят апетита.
    family: drum
    icon: feather
    traits: { on: kill, effects: { rage: 40/60/80%, rounds: 2 } }
  bar-of-silence:
    name: { en: Bar of Silence, ru: Такт тишины, bg: Такт тишина }
    description:
      en: The hardest part of the piece, and the loudest afterwards.
      ru: Самое трудное место в пьесе. Зато как звучит следующее.
      bg: Най-трудното място в пиесата. Но как звучи следващото!
    family: drum
    icon: silence
    traits: { on: foil, effects: { rage: 35/52/70%, rounds: 1 } }
  dancing-boots:
    name: { en: Dancing Boots, ru: Плясовые сапоги, bg: Ботуши за хоро }
    description:
      en: They do not mind where you go, so long as you do not stop.
      ru: Им всё равно куда, лишь бы не стоять.
      bg: Все им е едно накъде, само да не спираш.
    family: drum
    icon: cowboy-boot
    traits:
      - { on: plain, if: after-plain, effects: { harm: 60/80/100% } }
      - { on: guard, to: self, effects: { weaken: 15%, rounds: 1 } }
  morning-horn:
    name: { en: Morning Horn, ru: Утренний рог, bg: Утринен рог }
    description:
      en: Wakes you thoroughly, and tells them where you are.
      ru: Будит как следует и сообщает всем, где ты.
      bg: Събужда те напълно и казва на всички къде си.
    family: drum
    icon: hunting-horn
    traits:
      - { on: start, effects: { rage: 50/70/90%, rounds: 2 } }
      - { on: start, to: self, effects: { expose: 25%, rounds: 4 } }
  hecklers-whistle:
    name: { en: Heckler's Whistle, ru: Свисток невежи, bg: Свирката на кибика }
    description:
      en: Has nothing to say until somebody else begins.
      ru: Ему нечего сказать, пока не заговорит другой.
      bg: Няма какво да каже, докато друг не заговори.
    family: drum
    icon: whistle
    traits:
      - { might: 50/70/90%, if: foe-preparing }
      - { falter: 15%, if: foe-idle }
