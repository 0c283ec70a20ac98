# yaml-language-server: $schema=../../world.schema.json
families:
  ember:
    name: { en: Ember, ru: Уголь, bg: Жар }
    description:
      en: More from each spell, if it is cast at the right moment.
      ru: Больше проку от заклинаний, если выбрать момент.
      bg: Повече от всяко заклинание, ако уцелиш мига.
    emoji: 🔥
    colour: "#c2458f"
    title: of-the-ember

titles:
  of-the-ember: { name: { en: The Last Ember, ru: Последний уголёк, bg: Последният въглен } }

relics:
  echo-shell:
    name: { en: Echo Shell, ru: Раковина с эхом, bg: Раковина с ехо }
    description:
      en: It ignores you twice, and then will not let it go.
      ru: Дважды пропускает мимо ушей, а на третий заладит.
      bg: Два пъти не те чува, а на третия не млъква.
    family: ember
    icon: spiral-shell
    traits: { on: cast, every: 3, times: 2, effects: [recall, { harm: 10/45/80% }] }
  candle-snuffer:
    name: { en: Candle Snuffer, ru: Гасильник, bg: Гасилник }
    description:
      en: Keeps the flames that it puts out.
      ru: Погашенное пламя оставляет себе.
      bg: Задържа пламъците, които гаси.
    family: ember
    icon: candle-holder
    traits: { on: foil, times: 2, effects: [recall, { harm: 15/45/75% }] }
  burning-glass:
    name: { en: Burning Glass, ru: Зажигательное стекло, bg: Запалително стъкло }
    description:
      en: The trick is to stay on the same spot.
      ru: Весь секрет в том, чтобы не сводить с одной точки.
      bg: Тайната е да не мърдаш от една точка.
    family: ember
    icon: magnifying-glass
    traits: { on: cast, if: after-cast, effects: { harm: 22/34/46% } }
  hand-mirror:
    name: { en: Hand Mirror, ru: Ручное зеркальце, bg: Огледалце }
    description:
      en: Shows them how they look, winding up like that.
      ru: Показывает им, как они выглядят с этим замахом.
      bg: Показва им как изглеждат, като се засилват така.
    family: ember
    icon: mirror-mirror
    traits: { on: cast, if: foe-preparing, effects: [dispel, { shield: 9/13/17% }] }
  carnival-mask:
    name: { en: Carnival Mask, ru: Карнавальная маска, bg: Карнавална маска }
    description:
      en: People tell it things when they have nothing on their minds.
      ru: Когда людям нечем заняться, они ей открываются.
      bg: Когато нямат друга работа, хората ѝ се откриват.
    family: ember
    icon: carnival-mask
    traits: { on: cast, if: foe-idle, effects: { expose: 20/32/44%, rounds: 2 } }
  tinderbox:
    name: { en: Tinderbox, ru: Огниво, bg: Огниво }
    description:
      en: Cup your hands round the last spark, and wait.
      ru: Прикрой ладонями последнюю искру и подожди.
      bg: Заслони с шепи последната искра и почакай.
    family: ember
    icon: match-head
    traits: { on: guard, if: after-cast, times: 2, effects: [recall, { shield: 2/7/12% }] }
  salamanders-slipper:
    name: { en: Salamander's Slipper, ru: Туфля саламандры, bg: Чехълът на саламандъра }
    description:
      en: Comfortable only while something is burning.
      ru: Удобна, только пока что-нибудь горит.
      bg: Удобен е само докато нещо гори.
    family: ember
    icon: slippers
    traits: { resist: 22/32/42%, if: after-cast }
  indoor-firework:
    name: { en: Indoor Firework, ru: Комнатный фейерверк, bg: Стаен фойерверк }
    description:
      en: Light it, and retire to a distance that the room does not have.
      ru: Поджечь и отойти на расстояние, которого в комнате нет.
      bg: Запали и се отдръпни на разстояние, каквото стаята няма.
    family: ember
    icon: firework-rocket
    traits: { on: cast, to: all, effects: [{ harm: 24/35/46% }, { pay: 2% }] }
  silk-gloves:
    name: { en: Silk Gloves, ru: Шёлковые перчатки, bg: Копринени ръкавици }
    description:
      en: One does not hit people. One has them struck.
      ru: Бить самому — дурной тон. Для этого есть чары.
      bg: Да удряш сам е невъзпитано. Затова има магии.
    family: ember
    icon: gloves
    traits:
      - { might: 24/34/44%, with: spell }
      - { falter: 30%, with: plain }
  gunpowder-snuff:
    name: { en: Gunpowder Snuff, ru: Табак с порохом, bg: Енфие с барут }
    description:
      en: The third pinch clears the head, and the street.
      ru: Третья понюшка прочищает голову и улицу.
      bg: Третата щипка прочиства главата и улицата.
    family: ember
    icon: powder
    traits:
      - { on: cast, every: 3, to: all, effects: { harm: 170/220/270% } }
      - { on: cast, every: 3, to: self, effects: stun }
