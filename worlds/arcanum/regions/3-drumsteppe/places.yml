# yaml-language-server: $schema=../../../world.schema.json
regions:
  drumsteppe:
    name: { en: The Drumsteppe, ru: Барабанная степь, bg: Тъпанската степ }
    colour: "#c8503c"
    boss: khan-ogrul

places:
  wind-gap:
    name: { en: Wind Gap, ru: Ветровые ворота, bg: Ветровитият проход }
    region: drumsteppe
    look:
      en: "The trees stop as if they had been told to. Ahead is grass to the edge of the world, and the ground jumps under it: three knocks from below, then four drumbeats from above."
      ru: "Деревья обрываются, как по команде. Впереди трава до края света, и земля под ней подпрыгивает: три удара снизу, четыре барабанных сверху."
      bg: "Дърветата спират като по заповед. Напред е трева до края на света и земята под нея подскача: три почуквания отдолу, после четири удара на тъпан отгоре."
    monsters: [dust-devil]
    exits: [whisperbough, nine-fires, field-of-last-year]

  nine-fires:
    name: { en: Nine Fires, ru: Девять Костров, bg: Деветте огъня }
    region: drumsteppe
    town: yes
    look:
      - when: { done: the-last-word }
        text:
          en: The drum has stopped. All over the camp orcs are discovering that they have been shouting, and what their children's names really are.
          ru: Барабан умолк. По всему стану орки выясняют, что всё это время кричали и как на самом деле зовут их детей.
          bg: Тъпанът е спрял. Из целия стан орките откриват, че досега са викали, и как всъщност се казват децата им.
      - text:
          en: Nine clans, nine fires, and nine opinions. The tents are pegged twice over against the shaking. Everybody shouts, with no ill will, over the great drum on the horizon.
          ru: Девять кланов, девять костров, девять мнений. Шатры от тряски прибиты двойными кольями. Все беззлобно орут, перекрикивая большой барабан на горизонте.
          bg: Девет рода, девет огъня и девет мнения. Заради тресенето шатрите са забити с двойни колове. Всички крещят, без лошо чувство, за да надвикат големия тъпан на хоризонта.
    people: [khatun-borte, sutler-gruk]
    exits:
      - wind-gap
      - salt-pan
      - herders-ford
      - field-of-last-year
      - to: toll-stair
        when: { done: the-last-word }
        refusal:
          en: "The outriders turn you back. Nobody goes to the dwarves while the drum still beats: it would look like asking for help."
          ru: "Дозорные заворачивают тебя. Пока бьёт барабан, к гномам никто не поедет: решат, что мы просим помощи."
          bg: "Конниците те връщат. Докато тъпанът бие, никой не ходи при джуджетата: ще изглежда, че молим за помощ."

  salt-pan:
    name: { en: Salt Pan, ru: Солончак, bg: Солницата }
    region: drumsteppe
    look:
      en: "A dead lake, white as a plate. At every drumbeat the loose salt leaps and lands in the same pattern: five rings."
      ru: "Мёртвое озеро, белое, как тарелка. С каждым ударом барабана соль подскакивает и ложится одним и тем же узором: пять колец."
      bg: "Мъртво езеро, бяло като чиния. При всеки удар на тъпана солта подскача и пада в една и съща шарка: пет кръга."
    monsters: [salt-scorpion]
    exits: [nine-fires, vulture-rock]
    items:
      - item: salt-lick
        on: { en: In the crust, ru: В соляной корке, bg: В кората }
        when: { killed: salt-scorpion }
        refusal:
          en: The lump next to it raises a sting.
          ru: Соседний ком поднимает жало.
          bg: Съседната буца вдига жило.

  vulture-rock:
    name: { en: Vulture Rock, ru: Скала стервятников, bg: Лешоядовата скала }
    region: drumsteppe
    look:
      en: The orcs leave their dead here for the sky. The sky has been collecting their things in a nest the size of a barn.
      ru: Здесь орки оставляют мёртвых небу. Небо складывает их вещи в гнездо размером с амбар.
      bg: Тук орките оставят мъртвите си на небето. Небето събира вещите им в гнездо колкото плевня.
    monsters: [sky-undertaker]
    exits: [salt-pan, herders-ford]
    scenery:
      great-nest:
        name: { en: Nest, ru: Гнездо, bg: Гнездо }
        text:
          en: Woven from spears and lined with beards. Something with a cover is wedged near the bottom.
          ru: Сплетено из копий и выстлано бородами. У самого дна застряло что-то в переплёте.
          bg: Изплетено от копия и застлано с бради. Близо до дъното е заклещено нещо с корици.
    actions:
      - verb: search
        objects: great-nest
        label: { en: Search the nest, ru: Обыскать гнездо, bg: Претърси гнездото }
        when: { killed: sky-undertaker }
        once: nest-searched
        effects: { give: [sky-almanac, vulture-crest] }
        say:
          en: You come up with a helmet and a shaman's almanac. The forecast for his last day says "birds".
          ru: "Ты выуживаешь шлем и шаманский месяцеслов. Прогноз на последний день владельца: «птицы»."
          bg: "Измъкваш шлем и шамански календар. Прогнозата за последния му ден гласи: „птици“."
      - verb: search
        objects: great-nest
        label: { en: Search the nest, ru: Обыскать гнездо, bg: Претърси гнездото }
        when: { not: { killed: sky-undertaker } }
        say:
          en: Its owner lands beside you and starts taking your measurements. Beat it first.
          ru: Рядом садится хозяин и начинает снимать с тебя мерку. Сначала одолей его.
          bg: Стопанинът каца до теб и започва да ти взема мярка. Първо го победи.

  herders-ford:
    name: { en: Herders' Ford, ru: Пастуший брод, bg: Пастирският брод }
    region: drumsteppe
    look:
      - when: { flag: aurochs-moved }
        text:
          en: The aurochs stands on the bank with its eyes shut, licking. The ford is clear.
          ru: Тур стоит на берегу и лижет соль, зажмурившись. Брод свободен.
          bg: Турът стои на брега и ближе със затворени очи. Бродът е свободен.
      - text:
          en: The only ford on the river is full of aurochs. It is one aurochs. It is sacred, it has been there since Tuesday, and it is licking the herder's neck.
          ru: Единственный брод на реке забит турами. Тур один. Он священный, стоит тут со вторника и лижет пастушке шею.
          bg: Единственият брод на реката е пълен с тур. Турът е един. Свещен е, стои там от вторник и ближе врата на пастирката.
    people: [herder-ulla]
    monsters: [laughing-hyena]
    exits:
      - nine-fires
      - vulture-rock
      - to: skull-cairn
        when: { flag: aurochs-moved }
        refusal:
          en: There is no way round the aurochs, and it is death to strike it.
          ru: Тура не обойти, а за удар по нему казнят.
          bg: Турът не може да се заобиколи, а за удар по него се плаща с глава.
    scenery:
      sacred-aurochs:
        name: { en: Sacred Aurochs, ru: Священный тур, bg: Свещеният тур }
        text:
          en: It ignores the sweetest grass on the steppe, and licks anything that sweats.
          ru: На лучшую траву в степи он не глядит, зато лижет всё, что потеет.
          bg: Не поглежда най-сладката трева в степта, а ближе всичко, което се поти.
    items:
      - item: sweet-hay
        on: { en: On the bank, ru: На берегу, bg: На брега }
        when: { not: { flag: aurochs-moved } }
    actions:
      - verb: move
        objects: sacred-aurochs
        label: { en: Push the aurochs, ru: Толкнуть тура, bg: Бутни тура }
        when: { not: { flag: aurochs-moved } }
        say:
          en: You push until you are dripping. The aurochs licks you from chin to crown, with real interest.
          ru: Ты толкаешь, пока не взмокнешь. Тур с живым интересом облизывает тебя от подбородка до макушки.
          bg: Буташ, докато не плувнеш в пот. Турът с жив интерес те облизва от брадичката до темето.
      - verb: offer
        objects: [sweet-hay, sacred-aurochs]
        label: { en: Offer the aurochs hay, ru: Предложить туру сено, bg: Предложи сено на тура }
        when: { not: { flag: aurochs-moved } }
        say:
          en: It breathes on the hay, and licks your palm instead.
          ru: Тур дышит на сено и облизывает твою ладонь.
          bg: Турът подухва сеното и вместо него облизва дланта ти.
      - verb: offer
        objects: [salt-lick, sacred-aurochs]
        label: { en: Offer the aurochs salt, ru: Предложить туру соль, bg: Предложи сол на тура }
        once: aurochs-moved
        effects: { remove: salt-lick }
        say:
          en: You roll the salt up the bank. The aurochs follows it like a pilgrim, and the river drops by a foot.
          ru: Ты катишь соль вверх по берегу. Тур идёт следом, как паломник, и река мелеет на локоть.
          bg: Търкулваш солта по брега. Турът тръгва след нея като поклонник и реката спада с една педя.

  field-of-last-year:
    name: { en: Last Year's Battlefield, ru: Прошлогоднее поле боя, bg: Ланшното бойно поле }
    region: drumsteppe
    look:
      - when: { killed: the-war }
        text:
          en: Somebody has begun to sow barley. The War has been given a job scaring the crows, and will go another round with anyone who asks.
          ru: Кто-то начал сеять ячмень. Войну взяли пугать ворон, но она по-прежнему готова сразиться с любым желающим.
          bg: Някой е започнал да сее ечемик. Войната са я взели да плаши гаргите, но пак е готова да се бие с всеки желаещ.
      - when: { done: five-more-minutes }
        text:
          en: The War sits on the boundary stone, wearing bits of five uniforms. Nobody has come for days. It sees you, and gets up with dreadful hope.
          ru: На межевом камне сидит Война в обносках пяти мундиров. Уже много дней никто не приходил. Завидев тебя, она встаёт с жуткой надеждой.
          bg: На синорния камък седи Войната, облечена в парчета от пет униформи. От дни никой не е идвал. Вижда те и става с ужасна надежда.
      - when: { race: dwarf }
        text:
          en: "Orcs and dwarves fought here over a boundary stone. You feel for your people's dead, as one pats a pocket. They are gone: something has drawn them down and tucked the turf in."
          ru: "Здесь орки и гномы бились за межевой камень. Ты нащупываешь своих мёртвых, как хлопают по карману. Их нет: кто-то утянул их вниз и подоткнул дёрн."
          bg: "Тук орки и джуджета се били за един синорен камък. Опипваш за своите мъртви, както се потупва джоб. Няма ги: нещо ги е изтеглило надолу и е подпъхнало чимовете."
      - text:
          en: Orcs and dwarves fought here over a boundary stone. The armour is still lying about, but the fallen have been drawn down into the earth, and the turf tucked in around them.
          ru: Здесь орки и гномы бились за межевой камень. Доспехи так и валяются, а павших кто-то утянул под землю и подоткнул дёрн.
          bg: Тук орки и джуджета се били за един синорен камък. Броните още се търкалят, но падналите са изтеглени в земята, а чимовете — подпъхнати около тях.
    monsters:
      - empty-armour
      - standard-bearer
      - { id: the-war, when: { done: five-more-minutes } }
    exits: [nine-fires, wind-gap]
    scenery:
      boundary-stone:
        name: { en: Boundary Stone, ru: Межевой камень, bg: Синорен камък }
        text:
          en: Six thousand died to move it eleven paces. The shaking has since walked it back.
          ru: Шесть тысяч погибло, чтобы сдвинуть его на одиннадцать шагов. От тряски он уже вернулся на место.
          bg: Шест хиляди загинали, за да го преместят с единайсет крачки. От тресенето вече се е върнал.
    items:
      - { item: black-kumis, on: { en: In a saddlebag, ru: В седельной сумке, bg: В едни дисаги } }
      - item: ploughshare
        on: { en: Where the War fell, ru: "Там, где пала Война", bg: Където падна Войната }
        when: { killed: the-war }

  skull-cairn:
    name: { en: Cairn of the First Khan, ru: Курган Первого хана, bg: Грамадата на Първия хан }
    region: drumsteppe
    look:
      - when: { flag: riddle-answered }
        text:
          en: The fence of spears has lain down. The skull is pretending to be an ordinary skull.
          ru: Частокол из копий полёг. Череп делает вид, что он обыкновенный череп.
          bg: Оградата от копия е полегнала. Черепът се прави на обикновен череп.
      - text:
          en: A skull on a heap of stones guards a fence of spears. Three grave gifts lie before it. "Point to my best friend," it says. "Dead, it speaks. Beaten, it leads. Empty, it is at its best."
          ru: Череп на груде камней стережёт частокол из копий. Перед ним три погребальных дара. «Укажи моего лучшего друга, — говорит он. — Мёртвый — говорит. Битый — ведёт. Пустой — лучше всего».
          bg: Череп върху грамада пази ограда от копия. Пред него лежат три погребални дара. „Посочи най-добрия ми приятел“, казва той. „Мъртъв е, а говори. Бият го, а води. Празен е най-добър.“
    exits:
      - herders-ford
      - to: drummers-ring
        when: { flag: riddle-answered }
        refusal:
          en: The spears lean towards you. "Riddle first," says the skull.
          ru: Копья клонятся к тебе. «Сначала загадка», — говорит череп.
          bg: Копията се накланят към теб. „Първо гатанката“, казва черепът.
    scenery:
      khans-saddle:
        name: { en: Saddle, ru: Седло, bg: Седло }
        text:
          en: Worn through by one backside.
          ru: Протёрто насквозь одним-единственным задом.
          bg: Протрито от един-единствен задник.
      khans-wineskin:
        name: { en: Wineskin, ru: Бурдюк, bg: Мях }
        text:
          en: Goatskin, and sadly flat.
          ru: Козья шкура, печально плоская.
          bg: Козя кожа, тъжно сплескана.
      khans-tabor:
        name: { en: Hand Drum, ru: Бубен, bg: Тъпанче }
        text:
          en: Horsehide over a hollow of birch.
          ru: Конская кожа, натянутая на берёзовую пустоту.
          bg: Конска кожа, опъната над брезова кухина.
    actions:
      - verb: choose
        objects: khans-saddle
        label: { en: Point to the saddle, ru: Указать на седло, bg: Посочи седлото }
        when: { not: { flag: riddle-answered } }
        say:
          en: '"At its best when empty? You have been talking to my horse."'
          ru: «Лучше всего пустое? Это тебе мой конь сказал».
          bg: „Най-добро, когато е празно? Това ти го е казал конят ми.“
      - verb: choose
        objects: khans-wineskin
        label: { en: Point to the wineskin, ru: Указать на бурдюк, bg: Посочи мяха }
        when: { not: { flag: riddle-answered } }
        say:
          en: '"It has led me, and it has done my talking. But at its best when empty? Go away and think about what you said."'
          ru: «Он меня водил, он за меня и говорил. Но чтобы лучше всего пустой? Иди и подумай над своими словами».
          bg: „Водил ме е, и вместо мен е говорил. Ама най-добър празен? Иди и си помисли какво каза.“
      - verb: choose
        objects: khans-tabor
        label: { en: Point to the drum, ru: Указать на бубен, bg: Посочи тъпанчето }
        once: riddle-answered
        say:
          en: '"The drum. I only meant to answer it once, you know. Then it knocked again." The spears lie down like grass.'
          ru: «Он самый. Я ведь хотел ответить всего разок. А оно возьми и постучи снова». Копья ложатся, как трава.
          bg: „То е. Аз исках да му отвърна само веднъж, да знаеш. А то взе, че почука пак.“ Копията полягат като трева.

  drummers-ring:
    name: { en: Drummers' Ring, ru: Круг барабанщиков, bg: Кръгът на тъпанарите }
    region: drumsteppe
    look:
      en: Here the relief drummers waited their turn, until the last one refused to be relieved. They have been warming up for eleven years.
      ru: Здесь сменные барабанщики ждали своей очереди, пока последний не отказался сменяться. Они разминаются уже одиннадцать лет.
      bg: Тук резервните тъпанари чакали реда си, докато последният не отказал да го сменят. Загряват от единайсет години.
    monsters: [relief-drummer]
    exits:
      - skull-cairn
      - to: the-great-drum
        when: { killed: relief-drummer, any: [{ quest: the-last-word }, { done: the-last-word }] }
        refusal:
          en: '"There is a queue," says the relief drummer. "To jump it, you need the Khatun''s word, and to get past me."'
          ru: «Тут очередь, — говорит сменный барабанщик. — Без очереди — только по слову хатун и только через меня».
          bg: „Има опашка“, казва резервният тъпанар. „Да я прередиш можеш само с думата на хатун и само през мен.“
    items:
      - { item: drummers-primer, on: { en: On a bench, ru: На скамье, bg: На една пейка } }

  the-great-drum:
    name: { en: The Great Drum, ru: Большой барабан, bg: Големият тъпан }
    region: drumsteppe
    look:
      - when: { killed: khan-ogrul }
        text:
          en: Through the split hide you can see the third seal. It has been levered round with tent poles to point at the mountains. Three knocks come, and for once nobody answers. The fourth sounds surprised.
          ru: Сквозь лопнувшую кожу видна третья печать. Её шестами развернули к горам. Раздаются три удара, и впервые никто не отвечает. Четвёртый звучит удивлённо.
          bg: През спуканата кожа се вижда третият печат. Завъртели са го с колове от шатри към планините. Чуват се три почуквания и за пръв път никой не отвръща. Четвъртото звучи учудено.
      - text:
          en: A thousand hides are stretched over the third seal. In the middle stands Khan Ogrul with a club in each hand. Whatever it knocks, he beats one more. He will have the last word.
          ru: Над третьей печатью натянута тысяча шкур. Посредине стоит хан Огрул с палицей в каждой руке. Сколько бы ни стукнули снизу, он бьёт на раз больше. Последнее слово будет за ним.
          bg: Над третия печат са опънати хиляда кожи. В средата стои хан Огрул с боздуган във всяка ръка. Колкото и да почука онова, той удря веднъж повече. Последната дума ще е негова.
    monsters: [khan-ogrul]
    exits: [drummers-ring]
