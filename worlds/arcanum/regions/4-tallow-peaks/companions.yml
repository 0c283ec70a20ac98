# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by telling two moves apart. It shows the weak spot for the round after.
  retired-canary:
    name: { en: Retired Canary, ru: Отставная канарейка, bg: Канарче в оставка }
    emoji: 🐤
    icon: finch
    kind: beast
    description:
      en: Resigned in writing, and has come back for her things.
      ru: Уволилась в письменном виде и вернулась за вещами.
      bg: Напуснало е писмено и се е върнало за вещите си.
    at: firedamp-drift
    hint:
      from: chandler-brok
      say:
        en: Fainted for a living, and cannot give it up. Bring her round with a spell, twice, and she is yours. But only when it is real. If she is peeping, she is testing you.
        ru: Падала в обморок по долгу службы и не может бросить. Дважды приведи её в чувство заклинанием, и она твоя. Но только когда взаправду. Если подглядывает, это проверка.
        bg: Припадаше по служба и не може да се откаже. Свести го два пъти със заклинание и е твое. Но само когато е наистина. Наднича ли, изпитва те.
    pattern: [canary-sham, canary-swoon, strike, canary-sham-again, canary-swoon-again]
    taming:
      - at: [canary-swoon, canary-swoon-again]
        do: cast
        say:
          en: She comes round. In nine years down the pit, nobody did that.
          ru: Она приходит в себя. За девять лет в шахте никто этого не делал.
          bg: Свестява се. За девет години в мината никой не го е правил.
      - at: [canary-swoon, canary-swoon-again]
        do: cast
        say:
          en: She comes round again, and asks about your terms of employment.
          ru: Она снова приходит в себя и интересуется условиями найма.
          bg: Пак се свестява и пита за условията на работа.
    spooks: [plain, cast]
    spooked:
      en: She sits up, perfectly well, and thinks the less of you.
      ru: Она садится, совершенно здоровая, и делает о тебе выводы.
      bg: Сяда, съвършено здраво, и си вади изводи за теб.
    tamed:
      en: She can tell what is about to give way, and now it will be somebody else.
      ru: Она всегда чует, что вот-вот рухнет. Теперь это будет кто-нибудь другой.
      bg: Винаги усеща какво ще поддаде. Отсега това ще е някой друг.
    tricks:
      name: { en: Safety Report, ru: Акт осмотра, bg: Протокол }
      description:
        en: in the next round, the enemy takes 60% more from every blow
        ru: в следующем раунде враг получает на 60% больше от каждого удара
        bg: в следващия рунд врагът понася с 60% повече от всеки удар
      tell:
        en: points out exactly where it is unsound.
        ru: указывает, где именно ненадёжно.
        bg: посочва точно къде е нестабилно.
      rest: 2
      effects: { expose: 60%, rounds: 2 }
    remarks:
      poachers-hide:
        en: She reads the cages one by one. None of them would pass.
        ru: Она осматривает клетки одну за другой. Ни одна не прошла бы приёмку.
        bg: Оглежда клетките една по една. Никоя не би минала.
      the-reserve:
        en: She looks at what is left of the seal, and begins another letter of resignation.
        ru: Она смотрит на остатки печати и садится за новое заявление об уходе.
        bg: Поглежда останалото от печата и започва нова молба за напускане.
      the-long-stair:
        en: She would like it minuted that this is further down than was agreed.
        ru: Она просит занести в протокол, что это глубже, чем договаривались.
        bg: Моли да се запише, че е по-надолу от уговореното.
  # Tamed by hurting it just enough. It saves a round, and pays it back with interest.
  petty-cash:
    name: { en: Petty Cash, ru: Копилка, bg: Касичка }
    emoji: 🐖
    icon: piggy-bank
    kind: elemental
    description:
      en: A china pig that got into the Mint as a piglet, and has not been emptied since.
      ru: Фарфоровая свинья, которая попала на Монетный двор поросёнком, и с тех пор её не опустошали.
      bg: Порцеланово прасе, влязло в Монетния двор като сукалче и неизпразвано оттогава.
    at: the-mint
    hint:
      from: auditor-dagna
      say:
        en: It is too full to think. Shake more than half of it out, and then, this is where dwarves go wrong, stop. Stand back and be seen not to take any. Mind that it does not fill up again.
        ru: Она так набита, что не может думать. Вытряси больше половины, а потом, и тут гномы ошибаются, остановись. Отойди и на виду ничего не бери. Следи, чтобы снова не наполнилась.
        bg: Толкова е пълна, че не може да мисли. Изтръскай повече от половината и после, тук джуджетата бъркат, спри. Отдръпни се и да се види, че не вземаш. Гледай да не се напълни пак.
    pattern: [strike, pig-squeal, strike, pig-interest]
    taming:
      - do: [plain, cast]
        say:
          en: A few coins fly out. It looks slightly relieved. There are a great many more.
          ru: Вылетает несколько монет. Ей чуть легче. Там их ещё очень много.
          bg: Изхвърчат няколко монети. Малко ѝ олеква. Има още много.
      - do: [plain, cast]
        say:
          en: It can nearly feel its feet. It will be listening to reason once it is less than half full.
          ru: Она уже почти чувствует ноги. Когда останется меньше половины, с ней можно будет говорить.
          bg: Почти си усеща краката. Щом остане по-малко от половината, ще може да се говори с нея.
      - do: guard
        if: foe-low
        times: 2
        say:
          en: The floor is covered in money, and you are not picking it up. It cannot believe its slot.
          ru: Пол усыпан деньгами, а ты их не подбираешь. Она не верит своей прорези.
          bg: Подът е покрит с пари, а ти не ги събираш. Не вярва на процепа си.
    tamed:
      en: It has found a saver. Put a round by, and it will be returned with interest.
      ru: Она нашла вкладчика. Отложи один ход, и он вернётся с процентами.
      bg: Намерила е вложител. Отдели един ход и ще ти се върне с лихва.
    tricks:
      name: { en: Deposit, ru: Вклад, bg: Влог }
      description:
        en: your next attack has 130% more offence
        ru: твоя следующая атака сильнее на 130%
        bg: следващата ти атака е със 130% по-силна
      tell:
        en: takes your turn, and grunts. It matures at once.
        ru: принимает твой ход и хрюкает. Срок вклада истекает тут же.
        bg: приема хода ти и изгрухтява. Падежът е веднага.
      rest: 2
      do: guard
      effects: { rage: 130%, rounds: 1 }
    remarks:
      hearthford:
        en: It has heard how Odo does business, and has to be carried past.
        ru: Она слышала, как Одо ведёт дела, и мимо него её приходится нести.
        bg: Чула е как търгува Одо и трябва да я пренесеш покрай него.
      the-shambles:
        en: It would like everybody to know that it is china.
        ru: Она просит всех учесть, что она фарфоровая.
        bg: Държи всички да знаят, че е порцеланова.
      the-reserve:
        en: So that is where it all came from. It feels a little sick.
        ru: Так вот откуда всё это бралось. Её слегка мутит.
        bg: Значи оттук е идвало всичко. Леко ѝ призлява.
moves:
  canary-sham:
    name: { en: Swoon, ru: Обморок, bg: Припадък }
    tell:
      en: She puts a wing to her brow and sinks, with one eye on the house.
      ru: Она прижимает крыло ко лбу и оседает, одним глазом следя за публикой.
      bg: Слага крило на челото и се свлича, с едно око към публиката.
    answer: spell
  canary-swoon:
    name: { en: Swoon, ru: Обморок, bg: Припадък }
    tell:
      en: She drops off the prop like a lemon.
      ru: Она падает с подпорки, как лимон.
      bg: Пада от подпората като лимон.
    answer: spell
  canary-sham-again:
    name: { en: Swoon, ru: Обморок, bg: Припадък }
    tell:
      en: She falls on her back, and moves a little to where the light is better.
      ru: Она падает навзничь и чуть отползает туда, где свет получше.
      bg: Пада по гръб и се премества малко, където светлината е по-добра.
    answer: spell
  canary-swoon-again:
    name: { en: Swoon, ru: Обморок, bg: Припадък }
    tell:
      en: She goes over in the middle of a note, face first into a puddle.
      ru: Она валится посреди ноты, клювом в лужу.
      bg: Катурва се насред нотата, с човката в локвата.
    answer: spell
  pig-squeal:
    name: { en: Run on the Bank, ru: Набег на банк, bg: Банкова паника }
    tell:
      en: It panics, and heads for your shins with all its capital.
      ru: Она паникует и несётся тебе в голени всем своим капиталом.
      bg: Изпада в паника и се втурва в пищялите ти с целия си капитал.
    damage: 20%
  pig-interest:
    name: { en: Accrual, ru: Начисление, bg: Олихвяване }
    tell:
      en: It roots about under the presses for more.
      ru: Она роется под прессами в поисках добавки.
      bg: Рови под пресите за още.
    answer: spell
    strikes: 0
    effects: { heal: 20% }
