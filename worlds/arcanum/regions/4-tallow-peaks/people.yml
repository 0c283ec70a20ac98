# yaml-language-server: $schema=../../../world.schema.json
people:
  auditor-dagna:
    name: { en: Auditor Dagna, ru: Ревизор Дагна, bg: Ревизорка Дагна }
    icon: spectacles
    description:
      en: The most feared dwarf alive, or otherwise.
      ru: Её боятся больше всех среди живых гномов. И среди прочих.
      bg: Най-страшното джудже сред живите, а и сред останалите.
    talk:
      - when: { done: closing-the-books }
        text:
          en: We turned ours towards the blood elves. It is in the minutes, under "Exports".
          ru: Свою мы развернули на кровавых эльфов. В протоколе это идёт по статье «Экспорт».
          bg: Нашия го завъртяхме към кървавите елфи. В протокола е вписано в графа „Износ“.
      - when: { done: the-true-ledger }
        text:
          en: The Treasurer compounds. Stop his sums with a spell, or every blow will be dearer than the last. And never accept a loan from him, however open he looks.
          ru: Казначей считает сложные проценты. Сбивай счёт заклинанием, иначе каждый удар выйдет дороже. И не бери у него в долг, как бы он ни подставлялся.
          bg: Ковчежникът смята сложна лихва. Прекъсвай сметките му със заклинание, иначе всеки удар ще ти излиза по-скъп. И не вземай заем от него, колкото и да се открива.
      - when: { race: dwarf }
        text:
          en: I know your family. Four hundred and six crowns, and a ladder. But that is not why I wanted you.
          ru: Я знаю твою семью. Четыреста шесть крон и стремянка. Но ты мне не за этим.
          bg: Познавам рода ти. Четиристотин и шест крони и една стълба. Но не за това ми трябваш.
      - text:
          en: We have not struck ore in ninety years, and every year we mint more. Everyone calls it prosperity. I call it a discrepancy.
          ru: Мы девяносто лет не находили руды, а чеканим с каждым годом больше. Все зовут это процветанием. Я — расхождением.
          bg: От деветдесет години не сме удряли на руда, а всяка година сечем повече. Всички го наричат благоденствие. Аз го наричам несъответствие.

  chandler-brok:
    name: { en: Brok the Chandler, ru: Свечник Брок, bg: Брок Свещаря }
    icon: dwarf-face
    description:
      en: Died in the spring, and opened as usual.
      ru: Весной умер, но открылся как обычно.
      bg: Почина през пролетта и отвори както обикновено.
    talk:
      en: No credit. Look what it did to me.
      ru: В долг не даю. Погляди, до чего это довело меня.
      bg: На вересия не давам. Виж мен докъде ме докара.
    sells:
      [
        black-kumis,
        miners-tea,
        blasting-stick,
        foremans-pick,
        vault-door,
        pit-boots,
        creditors-signet,
        book-of-receipts,
      ]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]
