# yaml-language-server: $schema=../world.schema.json
# No place holds these. A raid sets their stats from the party, so all that they do is in percentages.
raids:
  border-dispute: { health: 85%, offence: 90%, gold: 8, experience: 60, items: birch-sap }
  plague-choir: { health: 110%, offence: 90%, gold: 10, experience: 70, items: holy-water }
  the-landlord: { health: 90%, offence: 90%, gold: 12, experience: 80, items: war-paint }

monsters:
  # Tests the guard: whoever is named must stop attacking, while the others go on.
  border-dispute:
    name: { en: The Border Dispute, ru: Пограничный спор, bg: Граничният спор }
    icon: giant
    description:
      en: A giant with five heads, one from each people. Whoever it names must guard, and a spell must break up its votes.
      ru: Великан с пятью головами, по одной от каждого народа. Кого он назовёт, тот закрывается, а голосование надо срывать заклинанием.
      bg: Великан с пет глави, по една от всеки народ. Когото назове, вдига гард, а гласуването се проваля със заклинание.
    kind: mortal
    boss: yes
    level: 5
    health: 900
    offence: 50
    pattern: [ultimatum, strike, take-a-vote, redraw-the-map]
    phases:
      - below: 50%
        say:
          en: For the first time in its life, all five heads agree on something. It is you.
          ru: Впервые в жизни все пять голов в чём-то согласны. Речь о вас.
          bg: За пръв път в живота му и петте глави са съгласни за нещо. За вас.
        effects: { rage: 20%, rounds: 3 }
        pattern: [ultimatum, redraw-the-map, take-a-vote, strike]

  # Tests the healers: its cough cannot be answered, only mended.
  plague-choir:
    name: { en: The Plague Choir, ru: Чумной хор, bg: Чумният хор }
    icon: plague-doctor-profile
    description:
      en: Forty singers in one cassock. No guard stops its cough, so somebody must heal; a spell stops its requiem.
      ru: Сорок певчих в одной рясе. От его кашля не закрыться, так что кто-то должен лечить; реквием сбивают заклинанием.
      bg: Четирийсет певци в едно расо. Кашлицата му не се парира, тъй че някой трябва да лекува; реквиемът се прекъсва със заклинание.
    kind: undead
    boss: yes
    level: 8
    health: 1200
    offence: 70
    pattern: [cough-in-unison, solo, requiem, strike]
    phases:
      - below: 50%
        say:
          en: The cassock splits, and a treble climbs out to sing the descant.
          ru: Ряса лопается, и наружу вылезает дискант — вести верхний голос.
          bg: Расото се цепва и отвътре изпълзява един дискант да пее горния глас.
        effects: { summon: plague-treble, share: { health: 6%, offence: 70%, defence: 50% } }
        pattern: [requiem, cough-in-unison, solo, strike]

  plague-treble:
    name: { en: Plague Treble, ru: Чумной дискант, bg: Чумен дискант }
    icon: sing
    description:
      en: His voice broke, and then the rest of him.
      ru: Сначала у него сломался голос, потом всё остальное.
      bg: Първо му се счупи гласът, после всичко останало.
    kind: undead
    health: 60
    offence: 50

  # Tests discipline: one impatient blow is punished, and each phase asks for more at once.
  the-landlord:
    name: { en: The Landlord, ru: Домовладелец, bg: Хазаинът }
    icon: dragon-head
    description:
      en: A dragon who holds the deeds to the whole world. Nobody strike during his inspection, and stop him raising the rent.
      ru: Дракон, у которого купчая на весь мир. Во время осмотра не бить никому, а поднимать плату не давать.
      bg: Дракон, който държи нотариалния акт за целия свят. Никой да не удря по време на огледа, и не му давайте да вдигне наема.
    kind: beast
    boss: yes
    level: 12
    health: 2000
    offence: 110
    pattern: [raise-the-rent, final-notice, inspection, strike]
    phases:
      - below: 60%
        say:
          en: The Landlord mentions the state of the lawns, and sends for his agent.
          ru: Домовладелец упоминает состояние газонов и посылает за управляющим.
          bg: Хазаинът споменава състоянието на ливадите и праща за управителя си.
        effects: { summon: letting-agent, share: { health: 6%, offence: 70%, defence: 50% } }
        pattern: [eviction, strike, raise-the-rent, final-notice]
      - below: 25%
        say:
          en: He announces that nobody will be getting the deposit back.
          ru: Он объявляет, что залог никому не вернут.
          bg: Той обявява, че никой няма да си получи депозита.
        effects: { shield: 8% }
        pattern: [inspection, eviction, raise-the-rent, strike]

  letting-agent:
    name: { en: Letting Agent, ru: Управляющий, bg: Управител }
    icon: wyvern
    description:
      en: A smaller dragon, on a tenth of the take.
      ru: Дракон поменьше, за десятую долю.
      bg: По-дребен дракон, на десет процента.
    kind: beast
    health: 100
    offence: 80

moves:
  ultimatum:
    name: { en: Ultimatum, ru: Ультиматум, bg: Ултиматум }
    tell:
      en: Five heads turn towards one of you.
      ru: Пять голов поворачиваются к одному из вас.
      bg: Пет глави се обръщат към един от вас.
    damage: 110%
  take-a-vote:
    name: { en: Take a Vote, ru: Голосование, bg: Гласуване }
    tell: { en: The heads go into a huddle., ru: Головы сдвигаются посовещаться., bg: Главите се събират на съвещание. }
    answer: spell
    strikes: 0
    effects: [{ heal: 12% }, { rage: 30%, rounds: 3 }]
  redraw-the-map:
    name: { en: Redraw the Map, ru: Передел границ, bg: Прекрояване на картата }
    tell:
      en: It lifts a boundary post to draw a line through all of you.
      ru: Он заносит пограничный столб, чтобы провести черту по всем вам.
      bg: Вдига граничен стълб, за да тегли черта през всички ви.
    sweep: yes
    damage: 15%
  cough-in-unison:
    name: { en: Cough in Unison, ru: Кашель в унисон, bg: Кашлица в унисон }
    tell:
      en: Forty chests rattle on the same note.
      ru: Сорок грудей хрипят на одной ноте.
      bg: Четирийсет гърди хриптят на един тон.
    answer: none
    sweep: yes
    strikes: 0
    effects: { wound: 9%, rounds: 3 }
  solo:
    name: { en: Solo, ru: Соло, bg: Соло }
    tell:
      en: One singer leans out and dedicates the next piece to one of you.
      ru: Один певчий высовывается и посвящает следующий номер одному из вас.
      bg: Един певец се подава и посвещава следващото парче на един от вас.
    damage: 80%
    effects: { weaken: 30%, rounds: 2 }
  requiem:
    name: { en: Requiem, ru: Реквием, bg: Реквием }
    tell:
      en: The choir finds the page with all your names on it.
      ru: Хор находит страницу со всеми вашими именами.
      bg: Хорът намира страницата с имената на всички ви.
    answer: spell
    sweep: yes
    damage: 30%
    effects: { drain: 100% }
  raise-the-rent:
    name: { en: Raise the Rent, ru: Повышение платы, bg: Вдигане на наема }
    tell:
      en: He starts to remark how much the neighbourhood has improved.
      ru: Он замечает, как похорошел район.
      bg: Той започва да отбелязва колко се е разхубавил кварталът.
    answer: spell
    strikes: 0
    effects: { rage: 50%, rounds: 4 }
  final-notice:
    name: { en: Final Notice, ru: Последнее предупреждение, bg: Последно предупреждение }
    tell:
      en: He sharpens a claw, to pin a notice on one of you.
      ru: Он точит коготь, чтобы приколоть извещение к одному из вас.
      bg: Той точи нокът, за да забоде известие върху един от вас.
    damage: 90%
    effects: breakGuard
  inspection:
    name: { en: Inspection, ru: Осмотр, bg: Оглед }
    tell:
      en: He puts on his spectacles. Any damage will be charged for.
      ru: Он надевает очки. Любой ущерб будет взыскан.
      bg: Той си слага очилата. Всяка щета ще бъде удържана.
    answer: hold
    damage: 50%
  eviction:
    name: { en: Eviction, ru: Выселение, bg: Изгонване }
    tell:
      en: He breathes in, and the whole property gets warmer.
      ru: Он вдыхает, и во всём владении теплеет.
      bg: Той поема дъх и в целия имот става по-топло.
    sweep: yes
    damage: 20%
    effects: { wound: 8%, rounds: 2 }
