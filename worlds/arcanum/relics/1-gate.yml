# yaml-language-server: $schema=../../world.schema.json
families:
  gate:
    name: { en: Gate, ru: Врата, bg: Порта }
    description:
      en: Stand en garde, and make it pay.
      ru: Стой в стойке, и пусть это окупается.
      bg: Вдигай гард, и то с полза.
    emoji: 🚪
    colour: "#d9b44a"
    title: of-the-gate

titles:
  of-the-gate: { name: { en: Keeper of Doors, ru: Страж дверей, bg: Пазител на портите } }

relics:
  door-bar:
    name: { en: Door Bar, ru: Засов, bg: Резе }
    description:
      en: Has heard every reason why it should open.
      ru: Выслушал все доводы в пользу того, чтобы открыть.
      bg: Чувало е всички доводи защо трябва да отвори.
    family: gate
    icon: wooden-door
    traits: { on: guard, effects: { shield: 13/18/23% } }
  brass-knocker:
    name: { en: Brass Knocker, ru: Дверной молоток, bg: Месингово чукче }
    description:
      en: For once, the door knocks back.
      ru: На этот раз стучит сама дверь.
      bg: Този път вратата чука по госта.
    family: gate
    icon: door-ring-handle
    traits:
      - { on: parry, effects: { shield: 10% } }
      - { on: plain, effects: { bash: 250/350/450% } }
  sentrys-stool:
    name: { en: Sentry's Stool, ru: Табурет часового, bg: Столчето на часовоя }
    description:
      en: Forty years of sitting, and one very good idea.
      ru: Сорок лет сидения и одна очень хорошая мысль.
      bg: Четирийсет години седене и една много добра идея.
    family: gate
    icon: wooden-chair
    traits: { might: 50/75/100%, with: spell, if: after-guard }
  kettle-of-pitch:
    name: { en: Kettle of Pitch, ru: Котелок смолы, bg: Котле с катран }
    description:
      en: Always on, in case of visitors.
      ru: "Всегда на огне: вдруг гости."
      bg: Винаги е на огъня, да не би да дойдат гости.
    family: gate
    icon: cauldron
    traits: { on: parry, to: all, effects: { harm: 45/65/85% } }
  hedgehog-doormat:
    name: { en: Hedgehog Doormat, ru: Коврик из ежа, bg: Изтривалка от таралеж }
    description:
      en: It says WELCOME, if you read it with your feet.
      ru: На нём написано «Добро пожаловать». Читается ногами.
      bg: Пише „Добре дошли“. Чете се с боси крака.
    family: gate
    icon: hedgehog
    traits: { on: struck, if: after-guard, effects: { harm: 45/65/85% } }
  portcullis-tooth:
    name: { en: Portcullis Tooth, ru: Зуб решётки, bg: Зъб от крепостна решетка }
    description:
      en: It lets the first one through, to encourage the second.
      ru: Первого пропускает, чтобы второй осмелел.
      bg: Пуска първия, за да се престраши вторият.
    family: gate
    icon: gate
    traits: { on: parry, every: 2, effects: [breakGuard, { harm: 50/100/150% }] }
  watchmans-rattle:
    name: { en: Watchman's Rattle, ru: Трещотка сторожа, bg: Кречеталото на пъдаря }
    description:
      en: Nobody does their best work with that going on.
      ru: Под такой треск никто не работает в полную силу.
      bg: При такъв шум никой не дава най-доброто от себе си.
    family: gate
    icon: ringing-bell
    traits: { on: guard, if: foe-preparing, effects: { weaken: 22/30/38%, rounds: 2 } }
  tower-shutter:
    name: { en: Tower Shutter, ru: Башенный ставень, bg: Капак от бойница }
    description:
      en: Nothing gets in. Getting an arm out is also a business.
      ru: Внутрь ничего не попадёт. Высунуть руку тоже непросто.
      bg: Нищо не влиза. И ръка се подава трудно.
    family: gate
    icon: window-bars
    traits:
      - { resist: 22/30/38% }
      - { falter: 40%, with: plain }
  porters-nightcap:
    name: { en: Porter's Nightcap, ru: Колпак привратника, bg: Нощната шапка на вратаря }
    description:
      en: He was not asleep. He was listening with his eyes shut.
      ru: Он не спал. Он слушал с закрытыми глазами.
      bg: Не е спал. Слушал е със затворени очи.
    family: gate
    icon: night-sleep
    traits:
      - { on: guard, if: low, times: 2, effects: { heal: 18/24/30% } }
      - { on: guard, if: low, times: 2, to: self, effects: { weaken: 25%, rounds: 1 } }
  broken-hinge:
    name: { en: Broken Hinge, ru: Сорванная петля, bg: Скъсана панта }
    description:
      en: The gate fell on the besiegers, and it was called a sortie.
      ru: Ворота рухнули на осаждавших. В летописи это вылазка.
      bg: Портата паднала върху обсадата. В летописа пише „излаз“.
    family: gate
    icon: broken-shield
    traits:
      - { on: parry, effects: { harm: 190/240/290% } }
      - { on: parry, to: self, effects: breakGuard }
