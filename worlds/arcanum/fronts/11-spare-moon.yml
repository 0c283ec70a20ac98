# yaml-language-server: $schema=../../world.schema.json
armies:
  spare-moon:
    works:
      text:
        en: Magic carries that far.
        ru: Магия до неё достаёт.
        bg: Магията стига дотам.
      traits: { might: 90%, with: spell }
    fails:
      text:
        en: It is higher than it looks.
        ru: Она выше, чем кажется.
        bg: По-високо е, отколкото изглежда.
      traits: { falter: 45%, with: plain }
    relics: [echo-shell, candle-snuffer, morning-horn, silk-gloves]
    small: 91%
    commander:
      name: { en: The Low Sky, ru: Низкое небо, bg: Ниското небе }
      description:
        en: It is fatter every night. Mind your head.
        ru: С каждой ночью она всё толще. Береги голову.
        bg: Всяка нощ е по-дебела. Пази си главата.
      leader: black-moon
      escorts: [spare-tide, undecided-wolf]
    outposts:
      snagged-lighthouse:
        name: { en: The Lighthouse, ru: Маяк, bg: Фарът }
        description:
          en: The keeper warns the moon of every spell, as he would of any rock.
          ru: Смотритель предупреждает луну о каждом заклинании, как о рифе.
          bg: Пазачът предупреждава луната за всяка магия като за подводна скала.
        leader: moonstruck-keeper
        escorts: undecided-wolf
        power: { traits: { falter: 20%, with: spell } }
        boon: { casts: 1, traits: { might: 30%, with: spell } }
        taken:
          en: The lens is ours. More magic comes out of it than goes in.
          ru: Линза наша. Магии из неё выходит больше, чем входит.
          bg: Лещата е наша. От нея излиза повече магия, отколкото влиза.
      second-floor:
        name: { en: The Second Floor, ru: Второй этаж, bg: Вторият етаж }
        description:
          en: The sea has taken rooms here. It goes in and out at all hours, over you.
          ru: Море сняло здесь комнаты. Ходит туда-сюда в любое время, и всё по тебе.
          bg: Морето е наело стаи тук. Влиза и излиза по всяко време, все през теб.
        leader: lodging-sea
        power: { traits: { on: round, every: 2, to: self, effects: { harm: 30% } } }
        boon: { traits: { on: round, every: 2, to: all, effects: { harm: 55% } } }
        taken:
          en: The sea has been shown the old tide tables. It now comes in on our side.
          ru: Морю показали старую таблицу приливов. Теперь оно приливает за нас.
          bg: Показаха на морето старото разписание. Сега приижда на наша страна.
      howling-hill:
        name: { en: Howling Hill, ru: Волчья горка, bg: Вълчият рид }
        description:
          en: They howl at one moon, then at the other. Nobody has slept since Monday.
          ru: Воют то на одну луну, то на другую. С понедельника никто не спал.
          bg: Вият ту по едната луна, ту по другата. От понеделник никой не е спал.
        leader: wolf-in-two-minds
        escorts: [undecided-wolf, undecided-wolf]
        rule: { forbids: same-target }
        power: { health: 90% }
        boon: { traits: { on: start, effects: { summon: decided-wolf, rounds: 2, share: { health: 15%, offence: 40%, defence: 50% } } } }
        taken:
          en: One wolf has made up his mind, and is with us. It never lasts.
          ru: Один волк определился и теперь за нас. Хватает его ненадолго.
          bg: Един вълк се реши и е с нас. Не го държи дълго.
      moon-nest:
        name: { en: The Crater, ru: Кратер, bg: Кратерът }
        description:
          en: The volcano has gone broody. It spits at anyone who lays a hand on its eldest.
          ru: Вулкан стал наседкой и плюёт в каждого, кто тронет старшенькую.
          bg: Вулканът се е разквачил и плюе всеки, който пипне най-голямата му.
        leader: broody-volcano
        escorts: [moonlet, moonlet]
        power: { traits: { on: plain, to: self, effects: { harm: 10% } } }
        boon: { traits: { might: 20%, with: plain } }
        taken:
          en: You may stand on the rim. On tiptoe, it makes a slight difference.
          ru: Теперь можно встать на край. Если на цыпочки, то разница даже заметна.
          bg: Вече може да стъпиш на ръба. На пръсти дори има известна разлика.
      moon-ropewalk:
        name: { en: The Ropewalk, ru: Канатный двор, bg: Въжарницата }
        description:
          en: All the rope in the isles is in here, so the moon bobs away from every blow.
          ru: Здесь все верёвки островов, так что луна уплывает от любого удара.
          bg: Всички въжета на островите са тук и луната отплува от всеки удар.
        leader: moonstruck-roper
        escorts: mooncalf
        power: { offence: 80% }
        boon: { rounds: 1 }
        taken:
          en: It is tied to a bollard, and sets when we say so.
          ru: Её привязали к причалу. Зайдёт, когда разрешим.
          bg: Вързаха я за кея. Ще залезе, когато кажем.

monsters:
  black-moon:
    name: { en: The Spare Moon, ru: Запасная луна, bg: Резервната луна }
    description:
      en: Keep a spell for when it pulls. It has phases.
      ru: Прибереги заклинание на случай, если потянет. У неё бывают фазы.
      bg: Пази магия за мига, в който те дръпне. Има си фази.
    icon: evil-moon
    kind: elemental
    boss: yes
    health: 21400
    offence: 165
    defence: 10
    pattern: [strike, crescent-horn, strike, lunar-pull]
    phases:
      - below: 67%
        say:
          en: It is past the half. Something inside is trying to get comfortable.
          ru: Она перевалила за половину. Внутри кто-то устраивается поудобнее.
          bg: Мина половината. Вътре нещо се намества.
        pattern: [lunar-pull, strike, moon-turns-over]
      - below: 34%
        say:
          en: It is all but full. There is a crack in it, and in the crack a beak.
          ru: Она почти полная. В ней трещина, а в трещине клюв.
          bg: Почти е пълна. Има пукнатина, а в пукнатината — човка.
        pattern: [strike, lunar-pull, strike, moon-beak]
  spare-tide:
    name: { en: The Other Tide, ru: Лишний прилив, bg: Излишният прилив }
    icon: big-wave
    kind: elemental
    health: 650
    offence: 110
    defence: 0
    pattern: [tide-goes-out, tide-goes-out, tide-rises]
  undecided-wolf:
    name: { en: Undecided Wolf, ru: Нерешительный волк, bg: Нерешителен вълк }
    icon: wolf-howl
    kind: beast
    health: 380
    offence: 145
    defence: 10
    pattern: [strike, which-moon]
  decided-wolf:
    name: { en: Decided Wolf, ru: Решительный волк, bg: Решителен вълк }
    icon: wolf-head
    kind: beast
    health: 20
    offence: 10
  moonstruck-keeper:
    name: { en: Moonstruck Keeper, ru: Смотритель-лунатик, bg: Пазачът сомнамбул }
    description:
      en: The lamp comes round every other round. A spell puts it out.
      ru: Луч возвращается через раунд. Заклинание его гасит.
      bg: Лъчът се връща през рунд. Магията го гаси.
    icon: lighthouse
    kind: mortal
    health: 2310
    offence: 155
    defence: 10
    pattern: [strike, lighthouse-beam]
  lodging-sea:
    name: { en: The Sea, ru: Море, bg: Морето }
    description:
      en: After each high water it lies bare, and takes far more from blows.
      ru: После каждого прилива оно мелеет, и удары для него куда больнее.
      bg: След всеки прилив се оттегля и ударите го болят много повече.
    icon: wave-crest
    kind: elemental
    health: 3030
    offence: 185
    defence: 10
    traits: { on: round, every: 2, to: self, effects: { expose: 90%, rounds: 1 } }
    pattern: [strike, tide-comes-in, tide-goes-out, tide-comes-in, tide-goes-out, tide-comes-in]
  wolf-in-two-minds:
    name: { en: Wolf in Two Minds, ru: Вожак на распутье, bg: Водач на кръстопът }
    description:
      en: It is catching. You cannot stick to one wolf either.
      ru: Это заразно. Ты тоже не можешь остановиться на одном волке.
      bg: Заразно е. И ти не можеш да се спреш на един вълк.
    icon: direwolf
    kind: beast
    health: 3170
    offence: 210
    defence: 10
    pattern: [which-moon, strike, strike]
  broody-volcano:
    name: { en: Broody Volcano, ru: Вулкан-наседка, bg: Вулканът квачка }
    description:
      en: Break a moonlet, and it flies into a rage. Crack them, no more.
      ru: Разобьёшь лунёнка — придёт в ярость. Бей, но не до конца.
      bg: Счупиш ли луничка, побеснява. Пукай ги, но не докрай.
    icon: smoking-volcano
    kind: elemental
    health: 3170
    offence: 180
    defence: 40
    traits: { on: mourn, effects: { rage: 70%, rounds: 3 } }
  moonlet:
    name: { en: Moonlet, ru: Лунёнок, bg: Луничка }
    description:
      en: The shell is still soft. Blows do more to it.
      ru: Скорлупа ещё мягкая. Удары для него больнее.
      bg: Черупката е още мека. Ударите я болят повече.
    icon: cosmic-egg
    kind: elemental
    health: 750
    offence: 70
    defence: 0
    traits: { frail: 35% }
  moonstruck-roper:
    name: { en: The Ropemaker, ru: Канатчик, bg: Въжарят }
    description:
      en: His calf takes the plain blows meant for him. Spells go over it.
      ru: Простые удары за него принимает телёнок. Заклинания летят поверх.
      bg: Телето поема обикновените удари вместо него. Магиите минават отгоре.
    icon: rope-coil
    kind: mortal
    health: 2160
    offence: 190
    defence: 0
    pattern: [strike, moon-lasso, strike]
  mooncalf:
    name: { en: Mooncalf, ru: Лунный телёнок, bg: Лунно теле }
    icon: cow
    kind: beast
    shields: yes
    health: 450
    offence: 115
    defence: 20

moves:
  lunar-pull:
    name: { en: Attraction, ru: Притяжение, bg: Привличане }
    tell: { en: Your hat is leaving., ru: Твоя шляпа пошла вверх., bg: Шапката ти тръгва нагоре. }
    answer: spell
    damage: 130%
  crescent-horn:
    name: { en: The Sharp End, ru: Острый рог, bg: Острият рог }
    tell: { en: The crescent is swinging back., ru: Серп качнулся назад., bg: Сърпът се залюлява назад. }
    damage: 50%
    effects: cleanse
  moon-turns-over:
    name: { en: Turning Over, ru: На другой бок, bg: На другата страна }
    tell: { en: Something in there has had enough of that side., ru: Там кто-то отлежал бок., bg: На нещо вътре му е изтръпнала страната. }
    to: everyone
    damage: 40%
  moon-beak:
    name: { en: "Who Is There?", ru: "Кто там?", bg: "Кой е?" }
    tell: { en: It is waiting for somebody to knock., ru: "Оно ждёт, чтобы постучали.", bg: Чака някой да почука. }
    answer: hold
    damage: 120%
  tide-goes-out:
    name: { en: Low Water, ru: Отлив, bg: Отлив }
    tell: { en: The carpet is showing., ru: Показался ковёр., bg: Килимът се показва. }
    strikes: 0
    answer: none
  tide-comes-in:
    name: { en: High Water, ru: Прилив, bg: Прилив }
    tell: { en: It is on the stairs., ru: Вода уже на лестнице., bg: Водата е вече по стълбите. }
    damage: 110%
    sweep: yes
  tide-rises:
    name: { en: Waits for No Man, ru: Никого не ждёт, bg: Не чака никого }
    tell: { en: It has reached the picture rail., ru: Вода дошла до картин., bg: Водата стигна до картините. }
    answer: none
    damage: 60%
  which-moon:
    name: { en: Or That One, ru: Или на ту, bg: Или по онази }
    tell: { en: He is looking from moon to moon., ru: Он переводит взгляд с луны на луну., bg: "Гледа ту едната луна, ту другата." }
    strikes: 0
    answer: none
  lighthouse-beam:
    name: { en: Full Beam, ru: Дальний свет, bg: Дълги светлини }
    tell: { en: He has taken you for a ship., ru: Он принял тебя за корабль., bg: Взел те е за кораб. }
    answer: spell
    damage: 160%
    effects: { weaken: 40%, rounds: 2 }
  moon-lasso:
    name: { en: Running Knot, ru: Скользящий узел, bg: Примка }
    tell: { en: You are standing in a loop., ru: Ты стоишь в петле., bg: Стъпваш в клуп. }
    damage: 40%
    effects: { weaken: 40%, rounds: 2 }
