# A small event for heroes of any level: /admin event start add-on:goose-fair hours:72
# Its puzzle is words, not numbers, so a newcomer and a veteran take it on equal terms.
id: goose-fair
extends: arcanum
name: { en: The Goose Fair, ru: Гусиная ярмарка, bg: Гъшият панаир }
description:
  en: The fair has come to Hearthford, and somebody has stolen the prize pie. Three stallholders each tell their tale, and only one of them is lying. Name the thief.
  ru: В Тёплый Брод приехала ярмарка, и кто-то украл призовой пирог. Трое торговцев рассказывают каждый своё, и лжёт только один. Назови вора.
  bg: В Топли брод е дошъл панаирът и някой е откраднал наградния пай. Трима сергиджии разказват всеки своето и само един лъже. Посочи крадеца.

titles:
  pie-inspector: { name: { en: Inspector of Pies, ru: Инспектор пирогов, bg: Инспектор по пайовете } }

achievements:
  pie-found:
    name: { en: The Proof of the Pie, ru: Дело о пироге, bg: Случаят с пая }
    description:
      en: Find who stole the pie at the Goose Fair.
      ru: Выясни, кто украл пирог на Гусиной ярмарке.
      bg: Открий кой открадна пая на Гъшия панаир.
    when: { done: who-ate-the-pie }
    title: pie-inspector

items:
  pie-dish:
    name: { en: Empty Pie Dish, ru: Пустая форма для пирога, bg: Празна тава за пай }
    kind: quest
    description:
      en: Licked so clean that you can see the culprit in it.
      ru: Вылизана так, что в ней отражается виновник.
      bg: Облизана е така, че в нея се оглежда виновникът.
  fair-rosette:
    name: { en: Goose Fair Rosette, ru: Розетка Гусиной ярмарки, bg: Розетка от Гъшия панаир }
    kind: trophy
    description:
      en: It says "Best Pie". There were none left that said anything else.
      ru: На ней написано «Лучший пирог». Других не осталось.
      bg: Пише „Най-добър пай“. Други не бяха останали.

quests:
  who-ate-the-pie:
    name: { en: Who Ate the Pie, ru: Кто съел пирог, bg: Кой изяде пая }
    giver: judge-pomfret
    offer:
      en: It was on this table at noon. Bram, Nan and Wick were the only ones near it, and I know these people, so exactly one of them will lie to you. Hear all three, then accuse the thief and bring me the dish. Get it right first time, and there is a purse.
      ru: В полдень он стоял на этом столе. Рядом были только Брам, Нэн и Фитиль, а я их знаю, так что солжёт ровно один. Выслушай всех троих, потом обвини вора и принеси мне форму. Угадаешь с первого раза — будет кошелёк.
      bg: По пладне беше на тази маса. Наблизо бяха само Брам, Нан и Фитил, а аз ги познавам, така че точно един ще те излъже. Изслушай и тримата, после обвини крадеца и ми донеси тавата. Познаеш ли от първия път, има кесия.
    hint:
      en: Suppose that each in turn is the thief, and count the lies. There must be just one.
      ru: Предположи по очереди, что вор каждый из них, и сосчитай, сколько выходит лжи. Должна выйти одна.
      bg: Допусни поред, че всеки е крадецът, и преброй лъжите. Трябва да излезе само една.
    thanks:
      en: Justice is done, and so is the pie. By the rules of the fair, the prize goes to whoever is holding the dish.
      ru: С делом покончено, с пирогом тоже. По правилам ярмарки приз достаётся тому, у кого в руках форма.
      bg: Със случая е свършено, с пая също. По правилата на панаира наградата е за този, който държи тавата.
    goal: { bring: pie-dish }
    reward: { gold: 60, items: fair-rosette }
    experience: 300

places:
  hearthford: { exits: fairground }
  fairground:
    name: { en: The Fairground, ru: Ярмарочный луг, bg: Панаирната поляна }
    region: dawnmarch
    look:
      en: Bunting, mud and four hundred geese. On the judge's table is a clean round patch where a pie used to be.
      ru: Флажки, грязь и четыреста гусей. На судейском столе чистый круглый след там, где был пирог.
      bg: Знаменца, кал и четиристотин гъски. На съдийската маса има чисто кръгло петно там, където е бил паят.
    exits: hearthford
    people: [judge-pomfret, bram-the-drover, nan-the-plucker, wick-the-chandler]

people:
  judge-pomfret:
    name: { en: Judge Pomfret, ru: Судья Помфрет, bg: Съдия Помфрет }
    icon: pie-slice
    talk:
      en: Thirty years I have judged this fair, and I had already tucked in my napkin.
      ru: Тридцать лет я сужу эту ярмарку, и салфетка у меня уже была заправлена.
      bg: Трийсет години съдя този панаир и вече си бях затъкнал салфетката.
    topics:
      statements:
        label: { en: The statements, ru: Показания, bg: Показанията }
        say:
          en: Bram says that it was Nan or Wick. Nan says that it was not Wick. Wick says that it was not Bram. Just one of them lies. There is a purse for whoever accuses nobody innocent.
          ru: Брам говорит, что это Нэн или Фитиль. Нэн говорит, что не Фитиль. Фитиль говорит, что не Брам. Лжёт только один. Кто не обвинит невиновного, получит кошелёк.
          bg: Брам казва, че е Нан или Фитил. Нан казва, че не е Фитил. Фитил казва, че не е Брам. Лъже само един. Който не обвини невинен, получава кесия.
      purse:
        label: { en: Claim the purse, ru: Забрать кошелёк, bg: Вземи кесията }
        when: { done: who-ate-the-pie, not: { flag: pie-slander } }
        once: pie-purse
        say:
          en: Right first time, and nobody in tears. In thirty years that has not happened.
          ru: С первого раза, и никто не плачет. За тридцать лет такого не было.
          bg: От първия път, и никой не плаче. За трийсет години не се е случвало.
        effects: { gold: 60 }
  bram-the-drover:
    name: { en: Bram the Drover, ru: Брам-погонщик, bg: Брам гъсарят }
    icon: shepherds-crook
    talk:
      en: It was Nan or Wick. I had both hands full of goose.
      ru: Это Нэн или Фитиль. У меня обе руки были заняты гусем.
      bg: Беше Нан или Фитил. И двете ми ръце бяха пълни с гъска.
    topics:
      accuse:
        label: &accuse { en: You took it, ru: Пирог у тебя, bg: Ти си го взел }
        when: &open { not: { any: [{ has: pie-dish }, { done: who-ate-the-pie }] } }
        say:
          en: Me? Then I lied, and so did Wick, who says it was not me. That makes two. Even the geese can count to two.
          ru: Я? Тогда лгу я, и Фитиль тоже, раз говорит, что это не я. Выходит двое. До двух даже гуси считают.
          bg: Аз ли? Тогава лъжа аз, лъже и Фитил, който казва, че не съм аз. Стават двама. До две и гъските броят.
        effects: &slander { set: pie-slander }
        noReturn: yes
  nan-the-plucker:
    name: { en: Nan the Plucker, ru: Нэн-щипальщица, bg: Нан скубачката }
    icon: feather
    talk:
      en: It was not Wick, poor lamb. He has not the appetite.
      ru: Это не Фитиль, бедняжка. Куда ему с его аппетитом.
      bg: Не беше Фитил, горкичкият. Той няма такъв апетит.
    topics:
      accuse:
        label: *accuse
        when: *open
        say:
          en: If it was me, dear, then all three of us told you the truth. At a goose fair?
          ru: Если это я, золотце, то мы все трое сказали тебе правду. На гусиной-то ярмарке?
          bg: Ако съм аз, миличко, значи и тримата сме ти казали истината. На гъши панаир?
        effects: *slander
        noReturn: yes
  wick-the-chandler:
    name: { en: Wick the Chandler, ru: Фитиль-свечник, bg: Фитил свещарят }
    icon: candle-light
    talk:
      en: It was not Bram. That is all I know, and I would rather not talk just now.
      ru: Это не Брам. Больше я ничего не знаю, и мне сейчас не очень хочется разговаривать.
      bg: Не беше Брам. Друго не знам и точно сега не ми се говори.
    topics:
      accuse:
        label: *accuse
        when: *open
        say:
          en: Nan lied for me? She is too good. It was gooseberry, and I regret nothing but the pace. Here is the dish.
          ru: Нэн солгала ради меня? Святая женщина. Он был с крыжовником, и жалею я только о спешке. Вот форма.
          bg: Нан е излъгала заради мен? Златна жена. Беше с цариградско грозде и съжалявам само за бързането. Ето тавата.
        effects: { give: pie-dish }
