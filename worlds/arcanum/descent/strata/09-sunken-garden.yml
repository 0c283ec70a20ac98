# yaml-language-server: $schema=../../../world.schema.json
strata:
  sunken-garden:
    name: { en: The Sunken Garden, ru: Провалившийся сад, bg: Пропадналата градина }
    text:
      en: It was meant to be sunken by three steps. Nothing in it has noticed the rest, or stopped growing.
      ru: По плану сад был ниже на три ступеньки. Остального тут никто не заметил и расти не перестал.
      bg: По план е била с три стъпала по-ниско. Нищо в нея не е забелязало останалото и не е спряло да расте.
    description:
      en: "Whatever is left 3 rounds below half health regrows, once: a monster 15%, you 12%."
      ru: 3 раунда ниже половины здоровья — и враг отрастает на 15%, а ты на 12%. Раз за бой.
      bg: "Който изкара 3 рунда под половин здраве, пораства веднъж: враг с 15%, ти с 12%."
    hero:
      traits: { on: round, if: low, every: 3, times: 1, effects: { heal: 12% } }
    monsters:
      traits: { on: round, if: low, every: 3, times: 1, effects: { heal: 15% } }
    encounters: [hedgehogs-in-love, fairy-ring, hard-pruning, dandelion-clock, the-windfall, the-apiary, troll-and-goat, the-bindweed, the-century-plant, the-perfect-lawn]
    events: [toll-bridge, wishing-well, the-potting-shed, the-yew-maze, ornamental-hermit]

encounters:
  hard-pruning:
    name: { en: Hard Pruning, ru: Обрезка на пень, bg: Резитба до корен }
    description:
      en: The rose has gone wild. Cut it down once, and it comes back whole, but tame.
      ru: Роза одичала. Срежь её разок, и она отрастёт целой, но смирной.
      bg: Розата е подивяла. Отрежи я веднъж и ще поникне цяла, но кротка.
    monsters: [rambling-rose, lurking-rake]
  dandelion-clock:
    name: { en: The Dandelion Clock, ru: Одуванчик, bg: Глухарчето }
    description:
      en: Half-pick it, and it seeds the whole bed. One clean blow, or none.
      ru: Надорвёшь — засеет всю клумбу. Либо одним ударом, либо никак.
      bg: Скъсаш ли го наполовина, засява цялата леха. С един удар или никак.
    monsters: [white-dandelion, fishing-gnome, border-nettle]
  the-windfall:
    name: { en: The Windfall, ru: Падалица, bg: Падналата ябълка }
    description:
      en: Shake the tree, then duck. Little else gets into the philosopher's head.
      ru: Тряхни яблоню и пригнись. Иначе до философа почти не доходит.
      bg: Раздрусай дървото и се пази. Друго почти не влиза в главата на философа.
    monsters: [laden-apple-tree, seated-philosopher]
  the-bindweed:
    name: { en: Bindweed, ru: Вьюнок, bg: Поветица }
    description:
      en: Shoots get in the way, then wither. Cut one, and the other root sends up two.
      ru: Побеги лезут под удар, потом вянут. Срежешь один — другой корень пустит два.
      bg: Филизите пречат, после вехнат. Отрежеш ли един, другият корен пуска два.
    rank: elite
    monsters: [near-bindweed, far-bindweed]
  the-century-plant:
    name: { en: The Century Plant, ru: Столетник, bg: Столетникът }
    description:
      en: At half health it flowers, at everybody, and dies of it. You need only last.
      ru: На половине здоровья он зацветёт на беду всем и погибнет. Просто продержись.
      bg: На половин здраве цъфва срещу всички и умира от това. Само издръж.
    rank: guardian
    patience: 20
    monsters: [century-plant, waiting-botanist, border-nettle]
  the-perfect-lawn:
    name: { en: The Perfect Lawn, ru: Идеальный газон, bg: Идеалната морава }
    description:
      en: Weeds always come back, except just after the roller has been over them.
      ru: Сорняки всегда отрастают. Дёргай их сразу после катка.
      bg: Плевелите винаги поникват пак. Скуби ги веднага след валяка.
    rank: guardian
    patience: 20
    monsters: [lawn-daisy, lawn-clover, lawn-roller]

events:
  the-potting-shed:
    name: { en: The Potting Shed, ru: Сарай садовника, bg: Бараката на градинаря }
    text:
      en: Anything takes root in this compost. The last gardener leaned on his spade too long, and both are in leaf.
      ru: В этом компосте приживается всё. Прошлый садовник надолго опёрся на лопату, и оба зазеленели.
      bg: В този компост всичко се хваща. Последният градинар се подпрял за дълго на лопатата и двамата са се разлистили.
    choices:
      - label: { en: Plant a relic, ru: Посадить реликвию, bg: Посади реликва }
        forfeit: yes
        gamble: { chance: 65%, win: { relic: 3, obols: 15 }, lose: { health: 20% } }
        after:
          en: It will be either a marvel or a turnip.
          ru: Вырастет либо чудо, либо репа.
          bg: Ще излезе или чудо, или ряпа.
      - label: { en: Stand in a pot, ru: Встать в горшок, bg: Стъпи в саксия }
        offence: -3
        traits: { on: guard, times: 3, effects: { heal: 2% } }
        after:
          en: Now, whenever you stand still, your feet look for water.
          ru: Теперь, стоит тебе замереть, ноги ищут воду.
          bg: Вече щом застанеш на място, краката ти търсят вода.
  the-yew-maze:
    name: { en: The Maze, ru: Лабиринт, bg: Лабиринтът }
    text:
      en: It has been adding to itself. A man who went in before the garden sank is selling plans of it.
      ru: Он сам себя достраивает. Человек, вошедший сюда ещё до провала, торгует его планами.
      bg: Сам се доизгражда. Един човек, влязъл още преди пропадането, продава планове.
    choices:
      - label: { en: Buy a plan, ru: Купить план, bg: Купи план }
        obols: -45
        relic: 1
        health: 10%
        after:
          en: In the middle are a bench, and something left on it.
          ru: В середине скамейка, а на ней что-то забыли.
          bg: В средата има пейка и нещо забравено на нея.
      - label: { en: Go straight, ru: Идти напрямик, bg: Карай направо }
        health: -20%
        traits: { on: struck, times: 4, effects: { harm: 25% } }
        after:
          en: A good deal of hedge comes with you, points outwards.
          ru: Изрядная часть изгороди уходит с тобой, колючками наружу.
          bg: Доста от плета тръгва с теб, с бодлите навън.
  ornamental-hermit:
    name: { en: The Ornamental Hermit, ru: Декоративный отшельник, bg: Декоративният отшелник }
    text:
      en: He was hired to sit in the grotto and look wise. He would very much like an afternoon off.
      ru: Его наняли сидеть в гроте с мудрым видом. Ему бы очень хотелось отгул.
      bg: Наели са го да седи в пещерата с мъдър вид. Много му се иска един свободен следобед.
    choices:
      - label: { en: Sit in for him, ru: Подменить его, bg: Замести го }
        obols: 40
        health: 10%
        uses: spend
        after:
          en: Emptying the mind turns out to be the easy part.
          ru: Опустошить ум оказалось проще всего.
          bg: Да си изпразниш ума се оказва най-лесното.
      - label: { en: Ask for wisdom, ru: Попросить мудрости, bg: Поискай мъдрост }
        obols: -35
        traits: { might: 35%, if: after-guard }
        after:
          en: "\"Do nothing,\" he says, \"and then do something.\""
          ru: «Сперва ничего не делай, — говорит он, — а потом сделай».
          bg: „Първо не прави нищо — казва, — а после направи нещо.“

monsters:
  rambling-rose:
    name: { en: Rambling Rose, ru: Дикая роза, bg: Дива роза }
    description:
      en: Rages until cut down. Then regrows in full.
      ru: Буйствует до срезки. Потом отрастает целиком.
      bg: Беснее до отрязване. После пониква цяла.
    kind: elemental
    icon: rose
    health: 68
    offence: 5
    pattern: [thorny-embrace, strike, strike]
    traits: { on: start, effects: [{ pay: 45% }, { rage: 110%, rounds: 50 }, { revive: 100% }] }
  lurking-rake:
    name: { en: Rake, ru: Грабли, bg: Гребло }
    kind: elemental
    icon: rake
    health: 65
    offence: 6
    pattern: [tines-up, strike, strike, rake-handle, strike, strike]
  white-dandelion:
    name: { en: Dandelion, ru: Одуванчик, bg: Глухарче }
    description:
      en: Alive below half health, it seeds them all.
      ru: Выжив ниже половины здоровья, засевает всех.
      bg: Оцелее ли под половин здраве, засява всички.
    kind: elemental
    icon: dandelion-flower
    health: 52
    offence: 5
    pattern: [fluff-up-the-nose, strike, strike]
    traits: { on: wounded, to: allies, effects: { summon: dandelion-seedling, share: { health: 12%, offence: 55%, defence: 1% } } }
  dandelion-seedling:
    name: { en: Seedling, ru: Сеянец, bg: Кълн }
    kind: elemental
    icon: seedling
    health: 9
    offence: 5
  fishing-gnome:
    name: { en: Garden Gnome, ru: Садовый гном, bg: Гипсово джудже }
    kind: elemental
    icon: bad-gnome
    health: 70
    offence: 6
    defence: 2
    pattern: [gnomes-cast, strike, strike]
  border-nettle:
    name: { en: Nettle, ru: Крапива, bg: Коприва }
    kind: elemental
    icon: three-leaves
    health: 60
    offence: 5
    pattern: [grasp-the-nettle, strike, strike]
  laden-apple-tree:
    name: { en: Apple Tree, ru: Яблоня, bg: Ябълка }
    description:
      en: When struck, drops an apple on everybody.
      ru: От удара роняет яблоко на всех.
      bg: При удар пуска ябълка върху всички.
    kind: elemental
    icon: fruit-tree
    health: 165
    offence: 6
    pattern: [low-bough, strike, strike, strike]
    traits: { on: struck, effects: { summon: ripe-windfall, rounds: 2, share: { health: 20%, offence: 100%, defence: 1% } } }
  ripe-windfall:
    name: { en: Apple, ru: Яблоко, bg: Плод }
    kind: elemental
    icon: shiny-apple
    health: 30
    offence: 6
    pattern: [universal-gravity]
    unaware: yes
  seated-philosopher:
    name: { en: Philosopher, ru: Философ, bg: Философ }
    description:
      en: Takes 65% less from blows, but not apples.
      ru: Удары слабее на 65%. Яблоки — нет.
      bg: Ударите са с 65% по-слаби. Ябълките — не.
    kind: mortal
    icon: think
    health: 55
    offence: 7
    pattern: [first-principles, strike, strike]
    traits: { resist: 65% }
  near-bindweed:
    name: { en: Near Root, ru: Ближний корень, bg: Близък корен }
    description:
      en: Two shoots, once, if a neighbour is cut.
      ru: Срежут соседа — один раз пускает два побега.
      bg: Отрежат ли съсед, веднъж пуска два филиза.
    kind: elemental
    icon: tree-roots
    health: 105
    offence: 6
    pattern: [sends-a-runner, strike, strike, strike, strike, strike]
    traits: { on: mourn, times: 1, effects: [{ summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }, { summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }] }
  far-bindweed:
    name: { en: Far Root, ru: Дальний корень, bg: Далечен корен }
    description:
      en: Two shoots, once, if a neighbour is cut.
      ru: Срежут соседа — один раз пускает два побега.
      bg: Отрежат ли съсед, веднъж пуска два филиза.
    kind: elemental
    icon: plant-roots
    health: 105
    offence: 6
    pattern: [bindweed-tightens, strike, strike, sends-a-runner, strike, strike]
    traits: { on: mourn, times: 1, effects: [{ summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }, { summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }] }
  bindweed-shoot:
    name: { en: Shoot, ru: Побег, bg: Филиз }
    kind: elemental
    icon: curling-vines
    health: 10
    offence: 6
    shields: yes
  century-plant:
    name: { en: Century Plant, ru: Столетник, bg: Столетник }
    description:
      en: "In flower: resists 90%, dies in 4 rounds."
      ru: "В цвету: удары −90%, гибнет за 4 раунда."
      bg: "В цъфтеж: удари −90%, умира за 4 рунда."
    kind: elemental
    icon: agave
    health: 180
    offence: 7
    defence: 2
    pattern: [leaf-spike, ninety-nine-years, strike]
    traits:
      - { resist: 90%, if: low }
      - { on: round, if: low, every: 4, to: self, effects: { harm: 5000% } }
    phases:
      - below: 50%
        say:
          en: A hundred years, and it has chosen today.
          ru: Сто лет ждал и выбрал сегодня.
          bg: Сто години, и избра точно днес.
        pattern: [flower-spike, heavy-pollen, full-bloom]
        effects: { pay: 20% }
  waiting-botanist:
    name: { en: Botanist, ru: Ботаник, bg: Ботаник }
    kind: undead
    icon: magnifying-glass
    health: 65
    offence: 6
    pattern: [latin-name, strike, strike]
  lawn-daisy:
    name: { en: Daisy, ru: Маргаритка, bg: Паричка }
    description:
      en: New spare life each turn, for 12 rounds.
      ru: "12 раундов: каждый ход новая запасная жизнь."
      bg: "12 рунда: всеки ход нов резервен живот."
    kind: elemental
    icon: daisy
    health: 24
    offence: 7
    pattern: [loves-you-not, strike, strike]
    traits:
      - { on: start, effects: { revive: 50% } }
      - { on: round, times: 12, effects: { revive: 50% } }
  lawn-clover:
    name: { en: Clover, ru: Клевер, bg: Детелина }
    description:
      en: New spare life each turn, for 12 rounds.
      ru: "12 раундов: каждый ход новая запасная жизнь."
      bg: "12 рунда: всеки ход нов резервен живот."
    kind: elemental
    icon: clover
    health: 24
    offence: 7
    pattern: [fourth-leaf, strike, strike]
    traits:
      - { on: start, effects: { revive: 50% } }
      - { on: round, times: 12, effects: { revive: 50% } }
  lawn-roller:
    name: { en: Roller, ru: Каток, bg: Валяк }
    kind: elemental
    icon: stone-wheel
    health: 185
    offence: 6
    defence: 2
    pattern: [strike, strike, perfect-stripes]
    phases:
      - below: 40%
        say:
          en: The roller finds the slope.
          ru: Каток выезжает на склон.
          bg: Валякът стига до наклона.
        pattern: [strike, perfect-stripes]

moves:
  thorny-embrace:
    name: { en: Briars, ru: Колючие плети, bg: Бодливи клони }
    tell:
      en: It wants something to climb.
      ru: Ей нужно по кому-нибудь виться.
      bg: Търси по кого да се покатери.
    answer: guard
    damage: 250%
  tines-up:
    name: { en: Tines Up, ru: Зубьями вверх, bg: Зъбците нагоре }
    tell:
      en: You have been here before.
      ru: Те же самые.
      bg: Не ти е за пръв път.
    answer: hold
    damage: 260%
  rake-handle:
    name: { en: Handle, ru: Черенок, bg: Дръжка }
    tell:
      en: It is tired of waiting to be stepped on.
      ru: Им надоело ждать, пока наступят.
      bg: Омръзна му да чака да го настъпят.
    answer: guard
    damage: 340%
  fluff-up-the-nose:
    name: { en: Fluff, ru: Пух, bg: Пух }
    tell:
      en: It is about four sneezes past two.
      ru: Сейчас примерно четыре чиха третьего.
      bg: Часът е около два и четири кихавици.
    answer: spell
    damage: 60%
    effects: { weaken: 25%, rounds: 2 }
  gnomes-cast:
    name: { en: Fishing Rod, ru: Удочка, bg: Въдица }
    tell:
      en: His first bite in sixty years.
      ru: Первая поклёвка за шестьдесят лет.
      bg: Първото клъвване от шейсет години.
    answer: guard
    damage: 340%
  grasp-the-nettle:
    name: { en: Sting, ru: Ожог, bg: Парене }
    tell:
      en: They say that it helps to grasp it firmly.
      ru: Говорят, надо просто схватить покрепче.
      bg: Казват, че трябва само да я хванеш здраво.
    answer: hold
    damage: 120%
    effects: { wound: 40%, rounds: 3 }
  low-bough:
    name: { en: Bough, ru: Сук, bg: Клон }
    tell:
      en: It has not been pruned, and it remembers why.
      ru: Её давно не обрезали, и понятно почему.
      bg: Отдавна не е подрязвана и е ясно защо.
    answer: hold
    damage: 200%
  universal-gravity:
    name: { en: Gravity, ru: Тяготение, bg: Гравитация }
    tell:
      en: It applies to everybody.
      ru: Оно всемирное.
      bg: Тя е всеобща.
    answer: guard
    to: everyone
    strikes: 0
    effects: { harm: 400% }
  first-principles:
    name: { en: First Principles, ru: Первоначала, bg: Първопричини }
    tell:
      en: He is about to prove that you need not exist.
      ru: Сейчас он докажет, что без тебя можно обойтись.
      bg: Ей сега ще докаже, че може и без теб.
    answer: spell
    damage: 170%
  sends-a-runner:
    name: { en: Runner, ru: Отводок, bg: Издънка }
    tell:
      en: It comes up exactly where you meant to strike.
      ru: Вылезает ровно там, куда ты метишь.
      bg: Пониква точно където се целиш.
    answer: spell
    strikes: 0
    effects: { summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }
  bindweed-tightens:
    name: { en: Tightens, ru: Затягивается, bg: Затяга се }
    tell:
      en: Anticlockwise, with every shoot that it has.
      ru: Против часовой стрелки, всеми побегами.
      bg: Обратно на часовника, с всички филизи.
    answer: guard
    damage: 330%
    effects: rally
  leaf-spike:
    name: { en: Leaf, ru: Лист, bg: Лист }
    tell:
      en: It ends in a nail.
      ru: Он заканчивается гвоздём.
      bg: Завършва с пирон.
    answer: guard
    damage: 360%
  ninety-nine-years:
    name: { en: In Bud, ru: В бутоне, bg: Напъпил }
    tell:
      en: Please do not touch the exhibit.
      ru: Руками не трогать.
      bg: Моля, не пипай.
    answer: hold
    damage: 220%
  flower-spike:
    name: { en: Flower Spike, ru: Цветонос, bg: Цветонос }
    tell:
      en: Thirty feet of it, all at once.
      ru: Десять метров, и все сразу.
      bg: Десет метра, и то наведнъж.
    answer: guard
    to: everyone
    damage: 500%
  heavy-pollen:
    name: { en: Pollen, ru: Пыльца, bg: Прашец }
    tell:
      en: It has been saving up.
      ru: Он долго копил.
      bg: Дълго е събирал.
    answer: spell
    to: everyone
    damage: 330%
  full-bloom:
    name: { en: Full Bloom, ru: Полный цвет, bg: Пълен цъфтеж }
    tell:
      en: Rather small, and greenish.
      ru: Цветочки мелкие, зеленоватые.
      bg: Цветчетата са дребни и зеленикави.
    answer: guard
    to: everyone
    strikes: 3
    damage: 200%
  latin-name:
    name: { en: Latin Name, ru: Латинское имя, bg: Латинско име }
    tell:
      en: Once he has named you, he will press you.
      ru: Сначала определит тебя, потом засушит.
      bg: Първо ще те определи, после ще те хербаризира.
    answer: spell
    damage: 60%
    effects: { expose: 30%, rounds: 2 }
  loves-you-not:
    name: { en: Loves You Not, ru: Не любит, bg: Не те обича }
    tell:
      en: Pull a petal, and find out.
      ru: Оторви лепесток и узнаешь.
      bg: Откъсни листенце и ще разбереш.
    answer: hold
    damage: 200%
  fourth-leaf:
    name: { en: Fourth Leaf, ru: Четвёртый лист, bg: Четвърти лист }
    tell:
      en: Lucky, but not for you.
      ru: На счастье, но не на твоё.
      bg: За късмет, но не твоя.
    answer: spell
    damage: 100%
  perfect-stripes:
    name: { en: Stripes, ru: Полосы, bg: Ивици }
    tell:
      en: Up, down, and over everybody.
      ru: Туда, обратно и по всем.
      bg: Натам, насам и през всички.
    answer: guard
    to: everyone
    damage: 450%
