# yaml-language-server: $schema=../../world.schema.json
families:
  coin:
    name: { en: Coin, ru: Монета, bg: Монета }
    description:
      en: Save up charges, five at most, and choose when to spend them.
      ru: Копи заряды, не больше пяти, и выбирай, когда их тратить.
      bg: Събирай заряди, най-много пет, и избери кога да ги похарчиш.
    emoji: 🪙
    colour: "#7d8fa8"
    title: of-the-coin

titles:
  of-the-coin: { name: { en: Old Money, ru: Старые деньги, bg: Стари пари } }

relics:
  money-box:
    name: { en: Money Box, ru: Копилка, bg: Касичка }
    description:
      en: It opens only one way, and that is over somebody.
      ru: "Открывается одним способом: о чью-нибудь голову."
      bg: "Отваря се само по един начин: в нечия глава."
    family: coin
    icon: piggy-bank
    traits:
      - { on: plain, effects: { charge: 1 } }
      - { on: cast, spend: yes, effects: { harm: 34/46/58% } }
  rainy-day-fund:
    name: { en: Rainy-day Fund, ru: На чёрный день, bg: Бели пари за черни дни }
    description:
      en: Every knock is put by.
      ru: Каждый тумак откладывается.
      bg: Всеки удар се заделя.
    family: coin
    icon: umbrella
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: guard, spend: yes, effects: { shield: 5/7/9% } }
  misers-stocking:
    name: { en: Miser's Stocking, ru: Чулок скряги, bg: Чорапът на скъперника }
    description:
      en: A life of going without, swung by the toe.
      ru: Целая жизнь лишений, и как удобно ею размахнуться.
      bg: Цял живот лишения, а как добре се размахва.
    family: coin
    icon: socks
    traits:
      - { on: guard, effects: { charge: 2 } }
      - { on: plain, spend: yes, effects: { harm: 32/44/56% } }
  toll-box:
    name: { en: Toll Box, ru: Ящик для пошлин, bg: Кутия за мито }
    description:
      en: Threats are charged by the word.
      ru: Угрозы оплачиваются пословно.
      bg: Заплахите се таксуват на дума.
    family: coin
    icon: locked-box
    traits:
      - { on: announce, effects: { charge: 1 } }
      - { on: parry, spend: yes, effects: { harm: 25/36/48% } }
  physicians-bill:
    name: { en: Physician's Bill, ru: Счёт от лекаря, bg: Сметката на лечителя }
    description:
      en: You feel better as soon as somebody else has paid it.
      ru: Сразу легчает, когда платит кто-то другой.
      bg: Олеква ти веднага щом я плати друг.
    family: coin
    icon: scroll-unfurled
    traits:
      - { on: cast, effects: { charge: 1 } }
      - { on: heal, spend: yes, to: all, effects: { harm: 28/40/52% } }
  auditors-pencil:
    name: { en: Auditor's Pencil, ru: Карандаш ревизора, bg: Моливът на ревизора }
    description:
      en: Notes each failure, and brings them all up later.
      ru: Отмечает каждый промах и потом припоминает все разом.
      bg: Отбелязва всеки провал и после ги припомня накуп.
    family: coin
    icon: pencil
    traits:
      - { on: foil, effects: { charge: 2 } }
      - { on: plain, spend: yes, effects: { weaken: 7/10/13%, rounds: 2 } }
  ferry-pennies:
    name: { en: Ferry Pennies, ru: Медяки на переправу, bg: Петаци за лодкаря }
    description:
      en: Their owners will not be needing the return fare.
      ru: На обратный путь хозяевам уже не нужно.
      bg: На стопаните им няма да им трябват за връщане.
    family: coin
    icon: two-coins
    traits:
      - { on: kill, effects: { charge: 3 } }
      - { on: wounded, effects: { charge: 3 } }
      - { on: guard, if: charged, times: 2, spend: yes, effects: { heal: 4/6/8% } }
  sleeping-capital:
    name: { en: Sleeping Capital, ru: Спящий капитал, bg: Спящ капитал }
    description:
      en: Grows by itself, unless you lose your nerve.
      ru: Растёт сам, пока не сдадут нервы.
      bg: Расте сам, стига да не ти мръднат нервите.
    family: coin
    icon: gold-stack
    traits:
      - { on: round, effects: { charge: 1 } }
      - { might: 30/42/54%, if: charged }
      - { on: guard, spend: yes, effects: { pay: 1% } }
  promissory-note:
    name: { en: Promissory Note, ru: Вексель, bg: Полица }
    description:
      en: Signed in the usual ink.
      ru: Подписан теми чернилами, какими принято.
      bg: Подписана с обичайното мастило.
    family: coin
    icon: wax-seal
    traits:
      - { on: start, effects: [{ charge: 5 }, { pay: 5% }] }
      - { on: cast, spend: yes, effects: { expose: 11/15/19%, rounds: 3 } }
  clipped-ducat:
    name: { en: Clipped Ducat, ru: Обрезанный дукат, bg: Орязан дукат }
    description:
      en: A little off the edge each time. The edge is you.
      ru: Каждый раз чуть-чуть с краешка. Краешек — это ты.
      bg: Всеки път по малко от ръба. Ръбът си ти.
    family: coin
    icon: crown-coin
    traits:
      - { on: cast, effects: [{ charge: 2 }, { pay: 2% }] }
      - { on: plain, if: charged, spend: yes, effects: { harm: 28/38/48% } }
