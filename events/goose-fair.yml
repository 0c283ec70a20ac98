# A small event for heroes of any level: /admin event start add-on:goose-fair hours:72
# Its puzzle is words, not numbers, so a newcomer and a veteran take it on equal terms.
id: goose-fair
extends: arcanum
name: { en: The Goose Fair, ru: Гусиная ярмарка, bg: Гъшият панаир, es: La Feria del Ganso, pt-BR: A Feira dos Gansos }
description:
  en: The fair has come to Hearthford, and somebody has stolen the prize pie. Three stallholders each tell their tale, and only one of them is lying. Name the thief.
  ru: В Тёплый Брод приехала ярмарка, и кто-то украл призовой пирог. Трое торговцев рассказывают каждый своё, и лжёт только один. Назови вора.
  bg: В Топли брод е дошъл панаирът и някой е откраднал наградния пай. Трима сергиджии разказват всеки своето и само един лъже. Посочи крадеца.
  es: La feria ha llegado a Vadolumbre y alguien ha robado el pastel del concurso. Tres feriantes dan su versión y solo uno miente. Señala al ladrón.
  pt-BR: A feira chegou a Vau da Lareira, e alguém roubou a torta premiada. Três feirantes contam cada um sua história, e só um deles mente. Aponte quem roubou.

titles:
  pie-inspector: { name: { en: Inspector of Pies, ru: Инспектор пирогов, bg: Инспектор по пайовете, es: Detective de pasteles, pt-BR: Fiscal de Tortas } }

achievements:
  pie-found:
    name: { en: The Proof of the Pie, ru: Дело о пироге, bg: Случаят с пая, es: Se descubrió el pastel, pt-BR: Por Linhas Tortas }
    description:
      en: Find who stole the pie at the Goose Fair.
      ru: Выясни, кто украл пирог на Гусиной ярмарке.
      bg: Открий кой открадна пая на Гъшия панаир.
      es: Averigua quién robó el pastel en la Feria del Ganso.
      pt-BR: Descubra quem roubou a torta na Feira dos Gansos.
    when: { done: who-ate-the-pie }
    title: pie-inspector

items:
  pie-dish:
    name: { en: Empty Pie Dish, ru: Пустая форма для пирога, bg: Празна тава за пай, es: Molde de pastel vacío, pt-BR: Forma de Torta Vazia }
    kind: quest
    description:
      en: Licked so clean that you can see the culprit in it.
      ru: Вылизана так, что в ней отражается виновник.
      bg: Облизана е така, че в нея се оглежда виновникът.
      es: Tan bien lamido que se ve en él al culpable.
      pt-BR: Tão bem lambida que dá para ver o culpado nela.
  fair-rosette:
    name: { en: Goose Fair Rosette, ru: Розетка Гусиной ярмарки, bg: Розетка от Гъшия панаир, es: Escarapela de la feria, pt-BR: Roseta da Feira dos Gansos }
    kind: trophy
    description:
      en: It says "Best Pie". There were none left that said anything else.
      ru: На ней написано «Лучший пирог». Других не осталось.
      bg: Пише „Най-добър пай“. Други не бяха останали.
      es: Dice «Mejor pastel». No quedaban de las que dicen otra cosa.
      pt-BR: Diz “Melhor Torta”. Não sobrou nenhuma que dissesse outra coisa.

quests:
  who-ate-the-pie:
    name: { en: Who Ate the Pie, ru: Кто съел пирог, bg: Кой изяде пая, es: Quién se comió el pastel, pt-BR: Quem Comeu a Torta }
    giver: judge-pomfret
    offer:
      en: It was on this table at noon. Bram, Nan and Wick were the only ones near it, and I know these people, so exactly one of them will lie to you. Hear all three, then accuse the thief and bring me the dish. Get it right first time, and there is a purse.
      ru: В полдень он стоял на этом столе. Рядом были только Брам, Нэн и Фитиль, а я их знаю, так что солжёт ровно один. Выслушай всех троих, потом обвини вора и принеси мне форму. Угадаешь с первого раза — будет кошелёк.
      bg: По пладне беше на тази маса. Наблизо бяха само Брам, Нан и Фитил, а аз ги познавам, така че точно един ще те излъже. Изслушай и тримата, после обвини крадеца и ми донеси тавата. Познаеш ли от първия път, има кесия.
      es: "A mediodía estaba en esta mesa. Solo Bram, Nan y Wick andaban cerca y conozco a esta gente: te mentirá exactamente uno. Escucha a los tres, acusa al ladrón y tráeme el molde. Si aciertas a la primera, hay premio."
      pt-BR: "Ao meio-dia ela estava nesta mesa. Só Bram, Nan e Wick chegaram perto, e eu conheço essa gente: exatamente um deles vai mentir para você. Ouça os três, acuse quem roubou e me traga a forma. Acerte de primeira, e há um prêmio."
    hint:
      en: Suppose that each in turn is the thief, and count the lies. There must be just one.
      ru: Предположи по очереди, что вор каждый из них, и сосчитай, сколько выходит лжи. Должна выйти одна.
      bg: Допусни поред, че всеки е крадецът, и преброй лъжите. Трябва да излезе само една.
      es: Supón por turno que el ladrón es cada uno y cuenta las mentiras. Debe haber solo una.
      pt-BR: Suponha que foi cada um, por vez, e conte as mentiras. Só pode haver uma.
    thanks:
      en: Justice is done, and so is the pie. By the rules of the fair, the prize goes to whoever is holding the dish.
      ru: С делом покончено, с пирогом тоже. По правилам ярмарки приз достаётся тому, у кого в руках форма.
      bg: Със случая е свършено, с пая също. По правилата на панаира наградата е за този, който държи тавата.
      es: Se acabó el misterio, igual que el pastel. Según el reglamento de la feria, gana quien tenga el molde en la mano.
      pt-BR: Fez-se justiça, e foi-se a torta. Pelas regras da feira, vence quem estiver segurando a forma.
    goal: { bring: pie-dish }
    reward: { gold: 60, items: fair-rosette }
    experience: 300

places:
  hearthford: { exits: fairground }
  fairground:
    details:
      geese:
        name: { en: Geese, ru: Гуси, bg: Гъски, es: Gansos, pt-BR: Gansos }
        synonyms: [bunting, mud, флажки, грязь, знаменца, кал, banderines, barro, bandeirinhas, lama]
        text:
          en: All four hundred have an alibi, and it is each other.
          ru: У всех четырёхсот есть алиби, и это они сами.
          bg: И четиристотинте имат алиби, и то е една за друга.
          es: Los cuatrocientos tienen coartada, y se la dan entre ellos.
          pt-BR: Os quatrocentos têm álibi, e é um do outro.
      patch:
        name: { en: Round Patch, ru: Круглый след, bg: Кръгло петно, es: Marca redonda, pt-BR: Marca Redonda }
        synonyms: [table, pie, стол, пирог, маса, пай, mesa, pastel, torta]
        text:
          en: It was a generous pie. The patch is still slightly warm.
          ru: Пирог был щедрый. След ещё чуть тёплый.
          bg: Паят е бил щедър. Петното още е леко топло.
          es: Era un pastel generoso. La marca sigue tibia.
          pt-BR: Era uma torta generosa. A marca ainda está morna.
    name: { en: The Fairground, ru: Ярмарочный луг, bg: Панаирната поляна, es: La Feria, pt-BR: O Largo da Feira }
    region: dawnmarch
    look:
      en: Bunting, mud and four hundred geese. On the judge's table is a clean round patch where a pie used to be.
      ru: Флажки, грязь и четыреста гусей. На судейском столе чистый круглый след там, где был пирог.
      bg: Знаменца, кал и четиристотин гъски. На съдийската маса има чисто кръгло петно там, където е бил паят.
      es: Banderines, barro y cuatrocientos gansos. En la mesa del juez hay un círculo limpio donde antes había un pastel.
      pt-BR: Bandeirinhas, lama e quatrocentos gansos. Na mesa do juiz há um círculo limpo onde ficava uma torta.
    exits: hearthford
    people: [judge-pomfret, bram-the-drover, nan-the-plucker, wick-the-chandler]

people:
  judge-pomfret:
    name: { en: Judge Pomfret, ru: Судья Помфрет, bg: Съдия Помфрет, es: Juez Pomfret, pt-BR: Juiz Pomfret }
    icon: pie-slice
    talk:
      en: Thirty years I have judged this fair, and I had already tucked in my napkin.
      ru: Тридцать лет я сужу эту ярмарку, и салфетка у меня уже была заправлена.
      bg: Трийсет години съдя този панаир и вече си бях затъкнал салфетката.
      es: Treinta años juzgando esta feria. Y ya me había puesto la servilleta.
      pt-BR: Trinta anos julgando esta feira, e eu já estava de guardanapo no pescoço.
    topics:
      statements:
        label: { en: The statements, ru: Показания, bg: Показанията, es: Las declaraciones, pt-BR: Os depoimentos }
        say:
          en: Bram says that it was Nan or Wick. Nan says that it was not Wick. Wick says that it was not Bram. Just one of them lies. There is a purse for whoever accuses nobody innocent.
          ru: Брам говорит, что это Нэн или Фитиль. Нэн говорит, что не Фитиль. Фитиль говорит, что не Брам. Лжёт только один. Кто не обвинит невиновного, получит кошелёк.
          bg: Брам казва, че е Нан или Фитил. Нан казва, че не е Фитил. Фитил казва, че не е Брам. Лъже само един. Който не обвини невинен, получава кесия.
          es: Bram dice que fue Nan o Wick. Nan dice que no fue Wick. Wick dice que no fue Bram. Solo uno miente. Hay un premio para quien no acuse a ningún inocente.
          pt-BR: Bram diz que foi Nan ou Wick. Nan diz que não foi Wick. Wick diz que não foi Bram. Só um deles mente. Há um prêmio para quem não acusar nenhum inocente.
      purse:
        label: { en: Claim the purse, ru: Забрать кошелёк, bg: Вземи кесията, es: Reclamar el premio, pt-BR: Pedir o prêmio }
        when: { done: who-ate-the-pie, not: { flag: pie-slander } }
        once: pie-purse
        say:
          en: Right first time, and nobody in tears. In thirty years that has not happened.
          ru: С первого раза, и никто не плачет. За тридцать лет такого не было.
          bg: От първия път, и никой не плаче. За трийсет години не се е случвало.
          es: A la primera y sin que nadie llore. No había pasado en treinta años.
          pt-BR: De primeira, e ninguém chorando. Em trinta anos isso nunca aconteceu.
        effects: { gold: 60 }
  bram-the-drover:
    name: { en: Bram the Drover, ru: Брам-погонщик, bg: Брам гъсарят, es: Bram el Arriero, pt-BR: "Bram, o Tropeiro" }
    icon: shepherds-crook
    talk:
      en: It was Nan or Wick. I had both hands full of goose.
      ru: Это Нэн или Фитиль. У меня обе руки были заняты гусем.
      bg: Беше Нан или Фитил. И двете ми ръце бяха пълни с гъска.
      es: Fue Nan o Wick. Yo tenía las dos manos llenas de ganso.
      pt-BR: Foi Nan ou Wick. Eu estava com as duas mãos cheias de ganso.
    topics:
      accuse:
        label: &accuse { en: You took it, ru: Пирог у тебя, bg: Ти си го взел, es: Fuiste tú, pt-BR: Foi você }
        when: &open { not: { any: [{ has: pie-dish }, { done: who-ate-the-pie }] } }
        say:
          en: Me? Then I lied, and so did Wick, who says it was not me. That makes two. Even the geese can count to two.
          ru: Я? Тогда лгу я, и Фитиль тоже, раз говорит, что это не я. Выходит двое. До двух даже гуси считают.
          bg: Аз ли? Тогава лъжа аз, лъже и Фитил, който казва, че не съм аз. Стават двама. До две и гъските броят.
          es: ¿Yo? Entonces mentí, igual que Wick, que dice que no fui yo. Ya son dos. Hasta los gansos saben contar hasta dos.
          pt-BR: Eu? Então eu menti, e Wick também, que diz que não fui eu. Já são dois. Até os gansos sabem contar até dois.
        effects: &slander { set: pie-slander }
        noReturn: yes
  nan-the-plucker:
    name: { en: Nan the Plucker, ru: Нэн-щипальщица, bg: Нан скубачката, es: Nan la Desplumadora, pt-BR: "Nan, a Depenadeira" }
    icon: feather
    talk:
      en: It was not Wick, poor lamb. He has not the appetite.
      ru: Это не Фитиль, бедняжка. Куда ему с его аппетитом.
      bg: Не беше Фитил, горкичкият. Той няма такъв апетит.
      es: No fue Wick, el pobre. Si come como un pajarito.
      pt-BR: Não foi Wick, coitadinho. Ele nem tem apetite para isso.
    topics:
      accuse:
        label: *accuse
        when: *open
        say:
          en: If it was me, dear, then all three of us told you the truth. At a goose fair?
          ru: Если это я, золотце, то мы все трое сказали тебе правду. На гусиной-то ярмарке?
          bg: Ако съм аз, миличко, значи и тримата сме ти казали истината. На гъши панаир?
          es: Si fui yo, cielo, los tres te dijimos la verdad. ¿En una feria de gansos?
          pt-BR: Se fui eu, meu bem, então nós três dissemos a verdade. Numa feira de gansos?
        effects: *slander
        noReturn: yes
  wick-the-chandler:
    name: { en: Wick the Chandler, ru: Фитиль-свечник, bg: Фитил свещарят, es: Wick el Cerero, pt-BR: Wick das Velas }
    icon: candle-light
    talk:
      en: It was not Bram. That is all I know, and I would rather not talk just now.
      ru: Это не Брам. Больше я ничего не знаю, и мне сейчас не очень хочется разговаривать.
      bg: Не беше Брам. Друго не знам и точно сега не ми се говори.
      es: No fue Bram. Es todo lo que sé y ahora mismo preferiría no hablar.
      pt-BR: Não foi Bram. É só o que sei, e prefiro não falar agora.
    topics:
      accuse:
        label: *accuse
        when: *open
        say:
          en: Nan lied for me? She is too good. It was gooseberry, and I regret nothing but the pace. Here is the dish.
          ru: Нэн солгала ради меня? Святая женщина. Он был с крыжовником, и жалею я только о спешке. Вот форма.
          bg: Нан е излъгала заради мен? Златна жена. Беше с цариградско грозде и съжалявам само за бързането. Ето тавата.
          es: ¿Nan mintió por mí? Es demasiado buena. Era de grosellas y solo me arrepiento de la prisa. Aquí está el molde.
          pt-BR: Nan mentiu por mim? Ela é boa demais. Era de groselha, e só me arrependo da pressa. Aqui está a forma.
        effects: { give: pie-dish }
