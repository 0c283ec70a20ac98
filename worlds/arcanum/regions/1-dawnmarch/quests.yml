# yaml-language-server: $schema=../../../world.schema.json
quests:
  smoke-over-the-mill:
    name: { en: Smoke over the Mill, ru: Дым над мельницей, bg: Дим над мелницата }
    giver: warden-maren
    offer:
      en: Something crawled out of the ground last night and set fire to our mill. It is still there, chanting. Buy a sword, raise your guard, and make it stop.
      ru: Ночью что-то вылезло из-под земли и подожгло нашу мельницу. Оно всё ещё там и поёт. Купи меч, встань в стойку и заставь его замолчать.
      bg: Снощи нещо изпълзя от земята и ни запали мелницата. Още е там и пее. Купи меч, вдигни гард и го накарай да млъкне.
    thanks:
      en: So they can be killed. That is the first good news since the thaw. Take my old buckler; I have a feeling that you will use it more than I did.
      ru: "Значит, их можно убить. Первая добрая весть с самой оттепели. Возьми мой старый щиток: чую, тебе он послужит чаще, чем мне."
      bg: Значи могат да се убиват. Първата добра вест, откак се стопи снегът. Вземи стария ми щит; усещам, че ще ти трябва по-често, отколкото на мен.
    goal: { kill: fallen-shaman }
    reward: { gold: 40, items: oak-buckler }
    experience: 1000

  what-the-miller-heard:
    name: { en: What the Miller Heard, ru: Что слышал мельник, bg: Какво чу мелничарят }
    giver: warden-maren
    when: { done: smoke-over-the-mill }
    offer:
      en: Our miller fled a week before the fire, so he knew something. He wrote everything down, and he had a cellar that he thought was secret. Bring me his notes.
      ru: Мельник сбежал за неделю до пожара, значит, что-то знал. Он всё записывал, и у него был погреб, который он считал тайным. Принеси мне его записи.
      bg: Мелничарят избяга седмица преди пожара, значи е знаел нещо. Записваше си всичко и имаше изба, която смяташе за тайна. Донеси ми записките му.
    hint:
      en: Look closely at what the fire spared in the mill.
      ru: Присмотрись к тому, что пощадил огонь на мельнице.
      bg: Огледай добре какво е пощадил огънят в мелницата.
    thanks:
      en: Nine knocks a night in March. Two hundred in May. And here, "It is not getting louder, it is getting nearer." They should hear of this at the chapel.
      ru: "В марте девять ударов за ночь. В мае двести. И вот: «Оно не громче, оно ближе». Об этом надо бы рассказать в часовне."
      bg: "Девет почуквания на нощ през март. Двеста през май. И тук: „Не става по-силно, става по-близо.“ Това трябва да го чуят в параклиса."
    goal: { bring: millers-tally }
    reward: { gold: 35, items: healing-potion }
    experience: 700

  wolves-at-the-hedge:
    name: { en: Wolves at the Hedge, ru: Волки у изгороди, bg: Вълци край плета }
    giver: warden-maren
    when: { done: smoke-over-the-mill }
    offer:
      en: Whatever frightened the wolves out of the wood has left them on my road. Put down two, and the rest will find another.
      ru: То, что выгнало волков из леса, оставило их на моей дороге. Уложи двоих, остальные поищут другую.
      bg: Каквото е прогонило вълците от гората, ги е оставило на моя път. Повали два и другите ще си намерят друг.
    thanks:
      en: The carrier can get through again. He left this for whoever did it, and I have resisted it all morning.
      ru: Возчик снова может проехать. Он оставил это тому, кто справится, и я всё утро боролась с собой.
      bg: Каруцарят пак може да минава. Остави това за когото свърши работата и цяла сутрин се боря със себе си.
    goal: { kill: grey-wolf, count: 2 }
    reward: { gold: 30, items: wolf-tooth-amulet }
    experience: 600

  three-bells:
    name: { en: Three Bells, ru: Три колокола, bg: Три камбани }
    giver: brother-anselm
    when: { done: [what-the-miller-heard, wolves-at-the-hedge] }
    offer:
      en: Under this altar lies a king who guards a seal, and lately he has been sending his soldiers up through my graveyard. The bells open the way to him, but I never learnt the order.
      ru: Под этим алтарём лежит король, который стережёт печать, и с недавних пор он шлёт солдат наверх через моё кладбище. Путь к нему открывают колокола, но порядка я так и не выучил.
      bg: Под този олтар лежи крал, който пази печат, и напоследък праща войниците си нагоре през моето гробище. Камбаните отварят пътя към него, но така и не научих реда.
    hint:
      en: The old bell-ringer's gravestone gives the order.
      ru: Порядок указан на надгробии старого звонаря.
      bg: Редът е написан на надгробния камък на стария клисар.
    clue: ringers-stone
    thanks:
      en: Owl, lark, sun. It is simply the order of the morning. Thirty years I have been trying them alphabetically.
      ru: Сова, жаворонок, солнце. Да это же просто утро по порядку. А я тридцать лет пробовал по алфавиту.
      bg: Сова, чучулига, слънце. Та това е просто редът на утрото. А аз трийсет години ги пробвам по азбучен ред.
    goal: { flag: barrow-open, at: dawn-chapel }
    reward: { gold: 40, items: holy-water }
    experience: 900

  the-king-under-the-hill:
    name: { en: The King under the Hill, ru: Король под холмом, bg: Кралят под хълма }
    giver: brother-anselm
    when: { done: three-bells }
    offer:
      en: Aldric has kept his oath so long that it has worn through his wits. Beat him, and he may remember who he is. When he lowers his sword, do not strike. And do not trust him to stay down.
      ru: Альдрик так долго держит клятву, что она протёрла ему рассудок. Одолей его — может, он вспомнит, кто он. Когда опустит меч, не бей. И не верь, что он останется лежать.
      bg: Алдрик спазва клетвата си толкова дълго, че тя му е протрила ума. Победи го и може да си спомни кой е. Свали ли меча, не удряй. И не вярвай, че ще остане да лежи.
    thanks:
      en: He spoke? "Four more seals, and one is already fed." Fed. I do not care for that word. Take his sword to Bridgewatch; I have sent word to open the gate.
      ru: Он заговорил? «Ещё четыре печати, и одну уже кормят». Кормят. Не нравится мне это слово. Неси его меч в Примостье; я послал сказать, чтобы открыли заставу.
      bg: Проговори ли? „Още четири печата, и единия вече го хранят.“ Хранят. Не ми харесва тази дума. Занеси меча му в Мостовище; пратих вест да отворят портата.
    goal: { kill: skeleton-king }
    reward: { gold: 90, items: aldrics-blade }
    experience: 1300

  fresh-meat:
    name: { en: Fresh Meat, ru: Свежее мясо, bg: Прясно месо }
    giver: captain-roswitha
    when: { done: the-king-under-the-hill }
    offer:
      en: Forty people missing, and one butcher who never buys cattle. I sent six guards to ask him about it. That makes forty-six.
      ru: Сорок пропавших и один мясник, который не покупает скот. Я послала шестерых стражников его расспросить. Итого сорок шесть.
      bg: Четирийсет изчезнали и един касапин, който не купува добитък. Пратих шестима стражи да го поразпитат. Станаха четирийсет и шест.
    hint:
      en: The Butcher's apprentice carries the key to the iron door.
      ru: Ключ от железной двери носит ученик Мясника.
      bg: Ключът за желязната врата е у чирака на Касапина.
    thanks:
      en: Thirty-one came out of those cages alive. They say that he talked to the chute, and called it Mother. The bridge is open to you; go and warn the elves.
      ru: Тридцать один человек вышел из клеток живым. Говорят, он разговаривал с жёлобом и звал его Матерью. Мост для тебя открыт; ступай, предупреди эльфов.
      bg: Трийсет и един излязоха живи от клетките. Казват, че говорел на улея и го наричал Майко. Мостът е отворен за теб; върви да предупредиш елфите.
    goal: { kill: butcher }
    reward: { gold: 140, items: captains-helm }
    experience: 1500
