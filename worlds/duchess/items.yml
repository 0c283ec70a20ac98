# yaml-language-server: $schema=../world.schema.json
items:
  notebook:
    name: { en: Notebook, ru: Блокнот, bg: Тефтер }
    kind: quest
  helmet:
    name: { en: Police Helmet, ru: Полицейский шлем, bg: Полицейска каска }
    synonyms: [hat]
    description:
      en: With it on, you are the law. With it off, people tell you things.
      ru: В нём ты — закон. Без него тебе хоть что-то рассказывают.
      bg: С нея ти си законът. Без нея хората ти казват разни неща.
    kind: quest
    wearable: yes
  boots:
    name: { en: Garden Boots, ru: Садовые сапоги, bg: Градински ботуши }
    synonyms: [wellingtons, wellies]
    description:
      en: They belong to whoever is going outside. You would learn more from within.
      ru: Принадлежат тому, кто идёт на улицу. Изнутри о них можно узнать больше.
      bg: На онзи са, който излиза навън. Отвътре ще научиш повече за тях.
    wearable: yes
  umbrella:
    name: { en: Vicar's Umbrella, ru: Зонт викария, bg: Чадър на пастора }
    synonyms: [brolly, зонтик]
    description:
      en: Still wet, and its tip is muddy. It last rained at midnight.
      ru: Ещё мокрый, наконечник в грязи. Последний раз дождь шёл в полночь.
      bg: Още е мокър, а върхът му е кален. За последно валя в полунощ.
  candle:
    name: { en: Candle, ru: Свеча, bg: Свещ }
    synonyms: [taper, свечка]
    description:
      en: The first draught would blow it out. It needs to be put inside something.
      ru: Погаснет от первого сквозняка. Её надо во что-то вставить.
      bg: Първото течение ще я духне. Трябва да се сложи в нещо.
  lantern:
    name: { en: Lantern, ru: Фонарь, bg: Фенер }
    synonyms: [lamp]
    description:
      en: Somebody burnt a whole candle in it last night.
      ru: Этой ночью кто-то сжёг в нём целую свечу.
      bg: Снощи някой е изгорил в него цяла свещ.
    container: { fits: candle }
    light: { placed: { candle: lantern } }
  bill:
    name: { en: Carpenter's Bill, ru: Счёт от столяра, bg: Сметка от дърводелец }
    description:
      en: "“To Col. Blythe. One spare, in ash, right side, with brass tip: 2 guineas. Discretion: 1 guinea.”"
      ru: "«Полк. Блайту. Одна запасная, ясень, правая, с медным наконечником: 2 гинеи. Молчание: 1 гинея»."
      bg: "„До полк. Блайт. Един резервен, от ясен, десен, с месингов накрайник: 2 гвинеи. Мълчание: 1 гвинея.“"
    kind: quest
  letter:
    name: { en: Judges' Letter, ru: Письмо от жюри, bg: Писмо от журито }
    description:
      en: It came by last night's post. “This year, for the first time, the winning pumpkin will be cut open.”
      ru: Пришло с вечерней почтой. «В этом году тыква-победительница впервые будет разрезана».
      bg: Дошло е с вечерната поща. „Тази година за пръв път тиквата победителка ще бъде разрязана.“
    kind: quest
