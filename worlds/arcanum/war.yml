# yaml-language-server: $schema=../world.schema.json
# Two seasons' fronts. Heroes read them at any point of the campaign, so none gives away its story.
titles:
  terror-of-the-dark: { name: { en: Terror of the Dark, ru: Гроза тьмы, bg: Страшилище за мрака } }
  hand-on-the-banner: { name: { en: Hand on the Banner, ru: Рука на древке, bg: Ръка на знамето } }
  old-guard: { name: { en: Of the Old Guard, ru: Из старой гвардии, bg: От старата гвардия } }

war:
  titles: { champion: terror-of-the-dark, banner: hand-on-the-banner, veteran: old-guard }

  # The last level, in the gear that a hero finishes the story in.
  heroes:
    human: { health: 770, offence: 240, defence: 60 }
    elf: { health: 750, offence: 220, defence: 60 }
    orc: { health: 810, offence: 240, defence: 60 }
    dwarf: { health: 780, offence: 190, defence: 60 }
    blood-elf: { health: 740, offence: 210, defence: 60 }

  fronts:
    scarecrow-levy:
      name: { en: The Scarecrow Levy, ru: Призыв пугал, bg: Наборът на плашилата }
      region: dawnmarch
      story:
        en: The dark has called up every scarecrow in the Dawnmarch. They move only when nobody is looking, so the warden has put the whole village on staring duty. By Sunday somebody is going to blink.
        ru: Тьма призвала на службу все пугала Рассветной марки. Ходят они, только когда никто не смотрит, и староста поставила всю деревню глядеть в оба. К воскресенью кто-нибудь да моргнёт.
        bg: Мракът е свикал всички плашила в Зорна покрайнина. Те мърдат само когато никой не гледа, затова кметицата е строила цялото село да се взира. До неделя все някой ще мигне.
      dispatches:
        - en: The baker sneezed. They are at the second hedge.
          ru: Пекарь чихнул. Они уже у второй изгороди.
          bg: Хлебарят кихна. Вече са при втория плет.
        - en: The crows have come in on our side, and want it in writing.
          ru: Вороны перешли на нашу сторону и требуют расписку.
          bg: Враните минаха на наша страна и го искат писмено.
        - en: A count of the sentries has come out one too many.
          ru: Пересчитали часовых. Вышло на одного больше.
          bg: Преброиха часовите. Излязоха с един повече.
      held:
        en: By dawn they were back in their fields, facing the other way. One has kept the warden's hat.
        ru: К рассвету они вернулись на свои поля и встали к деревне спиной. Одно так и не отдало шляпу старосты.
        bg: Призори се върнаха по нивите, с гръб към селото. Едното не върна шапката на кметицата.
      fell:
        en: Somebody blinked. Hearthford spent the night on its roofs, and came down to find the harvest in, stacked in a shape that nobody cares to discuss.
        ru: Кто-то моргнул. Тёплый Брод просидел ночь на крышах, а утром нашёл урожай убранным и сложенным в фигуру, о которой не хочется говорить.
        bg: Някой мигна. Топли брод нощува по покривите, а на сутринта намери реколтата прибрана и струпана във форма, за която на никого не му се говори.

    brass-band:
      name: { en: The Brass Band, ru: Духовой оркестр, bg: Духовата музика }
      region: hushwood
      story:
        en: Something has come up under the Hushwood with forty trumpets and no ear. The elves have sent it a note, and then a second, without the compliments. Get down there before it finds the cymbals.
        ru: Из-под Тихолесья вылезло нечто с сорока трубами и без слуха. Эльфы послали ему записку, а потом вторую, уже без поклонов. Спускайся, пока оно не нашло тарелки.
        bg: Изпод Тихолес е изпълзяло нещо с четирийсет тромпета и без слух. Елфите му пратиха бележка, после и втора, вече без поздрави. Слизай, преди да е намерило чинелите.
      dispatches:
        - en: It knows one march, and most of the first bar.
          ru: Оно знает один марш. Почти весь первый такт.
          bg: Знае един марш. Почти целия първи такт.
        - en: Speaker Ilwen is reported to have said "really".
          ru: "Говорят, глашатай Ильвен произнесла: «Однако»."
          bg: Съобщава се, че говорителката Илвен е казала „ама моля ви“.
        - en: Scouts have stuffed the tuba with moss. It is swelling.
          ru: Разведчики набили тубу мхом. Она раздувается.
          bg: Съгледвачи натъпкаха тубата с мъх. Подува се.
      held:
        en: The last trumpet went down a badger's hole on Sunday. The elves held a minute's silence, and then an encore.
        ru: В воскресенье последняя труба ушла в барсучью нору. Эльфы устроили минуту молчания и повторили её на бис.
        bg: В неделя и последният тромпет хлътна в една язовча дупка. Елфите запазиха минута мълчание, а после и на бис.
      fell:
        en: It found the cymbals. Every leaf in the wood came down at once, and the elves are putting them back in order.
        ru: Оно нашло тарелки. Весь лес облетел разом, и эльфы теперь развешивают листья обратно, по порядку.
        bg: Намери чинелите. Цялата гора окапа наведнъж и сега елфите връщат листата по местата им, поред.

    shadows-walk-out:
      name: { en: The Shadows Walk Out, ru: Тени уходят, bg: Сенките напускат }
      region: drumsteppe
      story:
        en: The shadows of the nine clans have gone over to the dark, and taken the shadows of the axes. They know every trick that their owners do, and each evening they are twenty feet tall. The Khatun would like this settled at noon.
        ru: Тени девяти кланов перешли к тьме и прихватили тени топоров. Они знают все приёмы своих хозяев, а к вечеру вырастают на три сажени. Хатун предпочла бы решить дело в полдень.
        bg: Сенките на деветте рода минаха на страната на мрака и отнесоха сенките на брадвите. Знаят всички хватки на стопаните си, а привечер стават по шест метра. Хатун би искала въпросът да се реши по пладне.
      dispatches:
        - en: "Their demands: less dragging, and a turn on top."
          ru: "Их требования: поменьше волочить и хоть иногда пускать наверх."
          bg: "Исканията им: по-малко влачене и да се редуват кой е отгоре."
        - en: A champion fought his own for six hours. It was a draw.
          ru: Один богатырь шесть часов бился со своей. Ничья.
          bg: Един юнак се би шест часа със своята. Наравно.
        - en: Cloud is forecast, and nobody knows where they will be.
          ru: Обещают облачность, и где они тогда будут, никто не знает.
          bg: Очаква се облачност и никой не знае къде ще бъдат.
      held:
        en: They were caught at noon, when they were smallest, and sewn back on. Some orcs got the wrong one, and look the better for it.
        ru: Их взяли в полдень, пока были маленькие, и пришили обратно. Кое-кому досталась чужая, и им даже идёт.
        bg: Хванаха ги по пладне, докато бяха най-дребни, и ги пришиха обратно. На някои орки се падна чужда и направо им отива.
      fell:
        en: The shadows came back on their own terms. On Tuesdays they go first, and the orc follows along the ground.
        ru: Тени вернулись на своих условиях. По вторникам они идут впереди, а орк волочится следом.
        bg: Сенките се върнаха при свои условия. Във вторник те вървят отпред, а оркът се влачи подире им.

    compound-interest:
      name: { en: Compound Interest, ru: Сложный процент, bg: Сложна лихва }
      region: tallow-peaks
      story:
        en: Nine hundred years ago a dwarf borrowed a candle from the dark. It has come for the interest, which is every light in the mountains. Auditor Dagna is sure that the sum is wrong. She needs a week, and something to read by.
        ru: Девятьсот лет назад один гном занял у тьмы свечку. Она пришла за процентами, а это все огни в горах. Ревизор Дагна уверена, что в расчёте ошибка. Ей нужна неделя и хоть какой-нибудь свет.
        bg: Преди деветстотин години едно джудже взело назаем свещ от мрака. Сега той идва за лихвата, тоест за всички светлини в планината. Ревизорка Дагна е сигурна, че сметката е грешна. Трябват ѝ седмица и нещо, на което да чете.
      dispatches:
        - en: It has taken the lamps in the east gallery, and left a receipt.
          ru: Она забрала лампы из восточной галереи и оставила квитанцию.
          bg: Прибра лампите от източната галерия и остави разписка.
        - en: The auditor has reached page 4,000, and was heard to laugh.
          ru: Ревизор дошла до страницы 4000. Слышали, как она засмеялась.
          bg: Ревизорката стигна до страница 4000. Чули я да се смее.
        - en: She is down to one glow-worm, and it wants overtime.
          ru: У неё остался один светлячок, и тот требует сверхурочных.
          bg: Остана ѝ една светулка, а и тя иска извънредни.
      held:
        en: It had forgotten to carry a one. The dark now owes the dwarves eleven candles, and has been seen crossing the road to avoid them.
        ru: Тьма забыла единицу в уме. Теперь она должна гномам одиннадцать свечей и, завидев их, переходит на другую сторону.
        bg: Мракът бил забравил едно наум. Сега дължи на джуджетата единайсет свещи и щом ги види, пресича улицата.
      fell:
        en: The light went out one page from the end. The dwarves paid in full, and are counting what is left by feel. They say that it is quicker.
        ru: Свет погас за страницу до конца. Гномы заплатили сполна и пересчитывают остаток на ощупь. Говорят, так даже быстрее.
        bg: Светлината угасна страница преди края. Джуджетата платиха всичко и броят остатъка пипнешком. Казват, че така е по-бързо.

    plus-one:
      name: { en: And Guest, ru: Со спутниками, bg: С придружител }
      region: ember-isles
      story:
        en: By a slip of the pen, the night tide has been asked to dinner at Port Carmine, and it is bringing everyone who ever drowned. One cannot withdraw an invitation. One can, the Dowager observes, see that the guests are delayed.
        ru: Из-за описки ночной прилив пригласили на ужин в Порт-Кармин, и он ведёт с собой всех, кто когда-либо тонул. Отозвать приглашение немыслимо. Зато гостей, замечает Вдовствующая, можно задержать в пути.
        bg: Поради грешка на перото нощният прилив е поканен на вечеря в Порт Кармин и води всички, които някога са се удавили. Покана не се оттегля. Но гостите, отбелязва Вдовицата, могат да бъдат забавени.
      dispatches:
        - en: The first of them is on the strand, wringing out a cravat.
          ru: Первый уже на косе, выжимает галстук.
          bg: Първият вече е на брега и си изстисква вратовръзката.
        - en: The signposts have been turned round. A fleet has gone to the wrong island.
          ru: Указатели развернули. Целый флот ушёл не на тот остров.
          bg: Табелите са обърнати. Цяла флота отиде на грешния остров.
        - en: The cook has been told to stretch the soup.
          ru: Повару велено разбавить суп.
          bg: На готвача е наредено да разреди супата.
      held:
        en: They arrived at one minute past midnight, and were told with great regret that it had been yesterday.
        ru: Они явились в одну минуту первого, и им с глубоким сожалением сообщили, что ужин был вчера.
        bg: Пристигнаха минута след полунощ и с дълбоко съжаление им бе съобщено, че вечерята е била вчера.
      fell:
        en: Eleven thousand sat down to dinner. They were charming, the carpets are ruined, and they have asked everybody back.
        ru: За стол сели одиннадцать тысяч. Гости были очаровательны, ковры погибли, и всех ждут с ответным визитом.
        bg: На масата седнаха единайсет хиляди. Бяха очарователни, килимите са съсипани и всички са поканени да върнат визитата.

    lights-out:
      name: { en: Lights Out, ru: Отбой, bg: Гасете лампите }
      region: depths
      story:
        en: Something is climbing the Long Stair and pinching out the lamps. There are nine thousand steps, and it is not out of breath. All five peoples have sent their best, who are arguing about who holds the lantern. It had better be you.
        ru: Что-то поднимается по Долгой лестнице и гасит пальцами лампы. Ступеней девять тысяч, а оно даже не запыхалось. Пять народов прислали лучших, и те спорят, кому держать фонарь. Лучше уж тебе.
        bg: Нещо се качва по Дългата стълба и гаси лампите с два пръста. Стъпалата са девет хиляди, а то дори не се е задъхало. Петте народа пратиха най-добрите си и те спорят кой да държи фенера. По-добре да си ти.
      dispatches:
        - en: Step 2,000. It has been heard counting.
          ru: Ступень 2000. Слышно, как оно считает.
          bg: Стъпало 2000. Чува се как брои.
        - en: An orc has lent an elf a match. Both deny it.
          ru: Орк одолжил эльфу спичку. Оба всё отрицают.
          bg: Един орк услужил на елф с кибрит. И двамата отричат.
        - en: One lamp left. It has stopped to lick its fingers.
          ru: Осталась одна лампа. Оно остановилось послюнить пальцы.
          bg: Остана една лампа. То спря да си наплюнчи пръстите.
      held:
        en: On the top step it met five peoples holding one lantern. It had never seen such a thing, lost count, and went down to start again.
        ru: На верхней ступени его встретили пять народов с одним фонарём. Такого оно ещё не видело, сбилось со счёта и пошло вниз начинать сначала.
        bg: На последното стъпало го посрещнаха пет народа с един фенер. Такова нещо не беше виждало, обърка броенето и слезе да почне отначало.
      fell:
        en: The last lamp went out. In the dark, five peoples held hands until morning, and have agreed that it was somebody else.
        ru: Последняя лампа погасла. Пять народов до утра держались в темноте за руки и условились, что это были не они.
        bg: И последната лампа угасна. Петте народа се държаха за ръце до сутринта и се разбраха, че не са били те.

    other-hearthford:
      name: { en: The Other Hearthford, ru: Другой Тёплый Брод, bg: Другият Топли брод }
      region: dawnmarch
      story:
        en: A second Hearthford has appeared across the river. It is just like the first, except that nobody in it blinks and the rents are lower. Every morning it is a field nearer. The warden does not think that there will be room for both.
        ru: За рекой появился второй Тёплый Брод. Он точь-в-точь как первый, только там никто не моргает и жильё дешевле. Каждое утро он на одно поле ближе. Староста считает, что двоим места не хватит.
        bg: Отвъд реката се появи втори Топли брод. Същият като първия, само че там никой не мига и наемите са по-ниски. Всяка сутрин е с една нива по-близо. Кметицата не вярва да има място и за двата.
      dispatches:
        - en: Their Odo makes a profit. That is how you can tell.
          ru: Их Одо торгует с прибылью. Так и различают.
          bg: Техният Одо е на печалба. По това се познават.
        - en: The cooper went over by mistake. His wife has asked us not to hurry.
          ru: Бондарь по ошибке ушёл к ним. Жена просит не торопиться.
          bg: Бъчварят отиде там по погрешка. Жена му моли да не бързаме.
        - en: The two wells are now a bucket apart.
          ru: Между двумя колодцами уже едва пролезает ведро.
          bg: Между двата кладенеца вече едва минава кофа.
      held:
        en: The warden walked over with her ledger and assessed it for tax. By morning there was only a field.
        ru: Староста сходила туда с учётной книгой и начислила им подать. К утру там было чистое поле.
        bg: Кметицата отиде с тефтера и им начисли данък. На сутринта там имаше само нива.
      fell:
        en: The villages met on Sunday night, and now there is one. Everybody says that it is the right one, and blinks a good deal to prove it.
        ru: В ночь на понедельник деревни сошлись, и осталась одна. Все уверяют, что та самая, и в доказательство старательно моргают.
        bg: В неделя през нощта селата се събраха и остана едно. Всички твърдят, че е истинското, и за доказателство усърдно мигат.

    furniture-comes-home:
      name: { en: The Furniture Comes Home, ru: Мебель возвращается, bg: Мебелите се прибират }
      region: hushwood
      story:
        en: The dark has told everything ever made of Hushwood timber who cut it down. Four centuries of chairs are on the road, with the wardrobes in reserve. The elves, who sold the timber, are sitting on the floor.
        ru: Тьма рассказала всему, что сделано из тихолесской древесины, кто её рубил. По дороге идут стулья четырёх столетий, шкафы пока в резерве. Эльфы, которые эту древесину продавали, сидят на полу.
        bg: Мракът е казал на всичко, правено от тихолеско дърво, кой го е отсякъл. По пътя идат столовете на четири века, а гардеробите са в резерв. Елфите, които продаваха дървото, седят на пода.
      dispatches:
        - en: The footstools are through the hedge. Mind your shins.
          ru: Табуретки прорвались через изгородь. Берегите голени.
          bg: Табуретките пробиха плета. Пазете си пищялите.
        - en: A captured table has been questioned, and folded.
          ru: Пленный стол допросили. Он сразу раскололся.
          bg: Пленена маса бе разпитана и веднага се сгъна.
        - en: A ship has been sighted, coming overland.
          ru: Замечен корабль. Идёт посуху.
          bg: Забелязан е кораб. Идва по суша.
      held:
        en: The line held until it rained, and they all took root. There is now a grove where one can sit anywhere.
        ru: Строй продержался до дождя, и все они пустили корни. Теперь в лесу есть роща, где можно сесть куда угодно.
        bg: Удържахме, докато заваля, и всички пуснаха корени. Сега има горичка, в която можеш да седнеш навсякъде.
      fell:
        en: The wardrobes broke through. The council of the elves has been put away for the winter, with lavender.
        ru: Шкафы прорвались. Совет эльфов убран на зиму и переложен лавандой.
        bg: Гардеробите пробиха. Съветът на елфите е прибран за зимата, с лавандула.

    herd-of-nothing:
      name: { en: The Herd That Is Not There, ru: "Стадо, которого нет", bg: "Стадото, което го няма" }
      region: drumsteppe
      story:
        en: Ten thousand hoofprints are crossing the steppe with nothing in them. Whatever they pass over is trampled all the same, and they are making for Nine Fires. The orcs have never backed down from nothing, and do not mean to start.
        ru: По степи идут десять тысяч следов от копыт, а в них никого. Топчут они всё равно как следует и держат путь на Девять Костров. Орки ни перед чем не отступают, и ничто тут не исключение.
        bg: През степта вървят десет хиляди следи от копита, а в тях няма нищо. Газят си обаче съвсем истински и са тръгнали към Деветте огъня. Орките не отстъпват пред нищо и нямат намерение да почват сега.
      dispatches:
        - en: Ulla has roped one. She is somewhere to the east.
          ru: Улла заарканила одного. Она теперь где-то на востоке.
          bg: Ула хвана едно с ласо. Сега е някъде на изток.
        - en: Gruk is selling the milk. It is very light.
          ru: Грук торгует их молоком. Очень лёгкое.
          bg: Грук продава млякото им. Много е леко.
        - en: The clans are building a fence. It has no rails, on purpose.
          ru: Кланы ставят загон. Без жердей, так задумано.
          bg: Родовете вдигат ограда. Нарочно е без колове.
      held:
        en: The herd was turned into a pen that is not there either. It is the largest in the world, and the orcs take visitors to see it.
        ru: Стадо загнали в загон, которого тоже нет. Он самый большой на свете, и орки водят туда гостей.
        bg: Стадото бе вкарано в кошара, която също я няма. Най-голямата на света е и орките водят гости да я видят.
      fell:
        en: It went straight through the camp. Nine Fires is now four fires and a very flat tent. Nothing is to blame.
        ru: Оно прошло прямо через стойбище. От Девяти Костров осталось четыре и очень плоский шатёр. Винить некого.
        bg: Мина право през стана. От Деветте огъня останаха четири и една много плоска шатра. Няма кого да виниш.

    the-echo:
      name: { en: The Echo Answers Back, ru: Эхо огрызается, bg: Ехото отговаря }
      region: tallow-peaks
      story:
        en: The echo in the deep mines has begun to come back first. It gives orders in the foreman's voice, and three shifts have dug where it said. Whatever they are digging towards is digging too.
        ru: Эхо в глубоких шахтах стало приходить первым. Оно командует голосом десятника, и три смены уже копают, куда велено. То, к чему они копают, тоже копает.
        bg: Ехото в дълбоките рудници започна да идва първо. Дава заповеди с гласа на надзирателя и три смени вече копаят, накъдето им каже. Онова, към което копаят, също копае.
      dispatches:
        - en: The password has been changed. The echo suggested it.
          ru: Пароль сменили. Новый предложило эхо.
          bg: Паролата е сменена. Ехото я предложи.
        - en: The foreman has been sacked, in his own voice.
          ru: Десятника уволили его же голосом.
          bg: Надзирателят бе уволнен със собствения си глас.
        - en: Six feet of rock to go. Both sides have stopped for lunch.
          ru: Осталась сажень породы. У обеих сторон обед.
          bg: Остават два метра скала. И двете страни са в обедна почивка.
      held:
        en: A notary read it the mining regulations, and it had to say them first. It gave up at clause nine hundred.
        ru: Нотариус стал читать ему горный устав, и эху пришлось говорить всё первым. На девятисотом пункте оно сдалось.
        bg: Един нотариус му зачете минния правилник и то трябваше да го казва първо. Отказа се на член деветстотин.
      fell:
        en: The tunnels met. The dwarves have bricked theirs up, but they say that the other was beautifully made, and it rankles.
        ru: Туннели сошлись. Свой гномы замуровали, но встречный, говорят, был сработан на диво, и это обиднее всего.
        bg: Тунелите се срещнаха. Джуджетата зазидаха своя, но казват, че другият бил чудесно направен, и от това ги боли.

    spare-moon:
      name: { en: The Spare Moon, ru: Запасная луна, bg: Резервната луна }
      region: ember-isles
      story:
        en: A second moon has come up out of the volcano. It is black, it is low, and the sea does not know which to obey. High tide is now at the second floor. The blood elves need it down by Sunday, since it goes with nothing.
        ru: "Из вулкана взошла вторая луна. Она чёрная, висит низко, и море не знает, какую слушаться. Прилив доходит до второго этажа. Кровавые эльфы просят снять её к воскресенью: она ни к чему не подходит."
        bg: От вулкана изгря втора луна. Черна е, виси ниско и морето не знае коя да слуша. Приливът стига до втория етаж. Кървавите елфи я искат свалена до неделя, защото не си отива с нищо.
      dispatches:
        - en: The wolves have been asked to pick one.
          ru: Волков попросили определиться.
          bg: Вълците са помолени да си изберат една.
        - en: It has caught on the lighthouse. Bring rope.
          ru: Она зацепилась за маяк. Несите верёвку.
          bg: Закачи се за фара. Носете въже.
        - en: It is waxing, and something inside has turned over.
          ru: Она растёт, и внутри что-то повернулось на другой бок.
          bg: Наедрява, а вътре нещо се обърна на другата страна.
      held:
        en: It was hauled down and stuffed back in the crater. The Dowager has kept a quarter, for evenings.
        ru: Её стянули вниз и затолкали обратно в кратер. Четвертинку Вдовствующая оставила себе, для вечерних выходов.
        bg: Смъкнаха я и я натъпкаха обратно в кратера. Вдовицата си запази една четвърт, за вечерни поводи.
      fell:
        en: It came to the full, and hatched. Whatever it was flew off north. The shell is being let as flats.
        ru: Настало полнолуние, и она вылупилась. То, что в ней сидело, улетело на север. Скорлупу сдают под квартиры.
        bg: Изпълни се и се излюпи. Каквото имаше вътре, отлетя на север. Черупката се дава под наем.

    the-wishes:
      name: { en: Every Wish at Once, ru: Все желания разом, bg: Всички желания наведнъж }
      region: depths
      story:
        en: Every coin ever dropped down a well has landed in the same place, and the dark has started granting the wishes. It is going in order, and to the letter. So far it is mostly ponies. On Sunday it reaches the first war.
        ru: Все монеты, брошенные в колодцы, падали в одно место, и тьма взялась исполнять желания. По порядку и дословно. Пока это в основном пони. В воскресенье она дойдёт до первой войны.
        bg: Всяка монета, пусната някога в кладенец, е паднала на едно и също място и мракът се е заел да изпълнява желанията. Поред и дословно. Засега са предимно понита. В неделя стига до първата война.
      dispatches:
        - en: Somebody once wished that it would be Tuesday for ever. It was a near thing.
          ru: Кто-то когда-то пожелал, чтобы всегда был вторник. Еле отбились.
          bg: Някой някога пожелал вечно да е вторник. Размина ни се на косъм.
        - en: Four hundred people are now the fairest of them all. There is fighting.
          ru: Всех милее теперь четыреста человек. Идут бои.
          bg: Четиристотин души вече са най-красивите на света. Има сбивания.
        - en: It has got to the ones that begin "I hope he".
          ru: Она дошла до тех, что начинаются с «чтоб ему».
          bg: Стигна до онези, които почват с „дано да му“.
      held:
        en: Somebody pushed to the front with a penny, and wished that it would stop. Five peoples are disputing whose penny it was.
        ru: Кто-то пролез без очереди с медяком и пожелал, чтобы это кончилось. Пять народов спорят, чей был медяк.
        bg: Някой се пререди с една стотинка и си пожела да спре. Петте народа спорят чия е била стотинката.
      fell:
        en: Everybody got what they had wished on everybody else. It came out almost exactly even, and the boils are going down.
        ru: Каждый получил то, чего желал другим. Вышло почти поровну, и чирьи уже проходят.
        bg: Всеки получи каквото беше пожелал на другите. Излезе почти поравно и циреите вече спадат.

  epilogues:
    - held: 6
      text:
        en: Six fronts, and not a yard given. The dark has gone home to think about what it did. The five peoples have each put up a statue of themselves, but children playing at the war all want to be you.
        ru: Шесть фронтов, и ни пяди не отдано. Тьма ушла к себе подумать над своим поведением. Каждый из пяти народов поставил памятник себе, но дети, играя в войну, все хотят быть вами.
        bg: Шест фронта и нито педя отстъпена. Мракът се прибра да помисли какво е направил. Всеки от петте народа вдигна паметник на себе си, но децата, щом играят на война, искат да са вие.
    - held: 4
      text:
        en: More held than fell, which the heralds are calling a triumph and the dwarves a modest surplus. The nights are a little shorter. Down below, something is going through its notes.
        ru: "Устояло больше, чем пало: герольды зовут это триумфом, а гномы скромным профицитом. Ночи стали чуть короче. Внизу кто-то перечитывает свои записи."
        bg: "Удържаните са повече от падналите: глашатаите го наричат триумф, а джуджетата скромен излишък. Нощите са малко по-къси. Долу нещо си преглежда записките."
    - held: 2
      text:
        en: Both sides have declared victory, and gone to lie down. The map has been redrawn in pencil. People leave a candle burning now, and your boots by the door, in case.
        ru: Обе стороны объявили о победе и пошли прилечь. Карту перерисовали карандашом. Люди теперь оставляют на ночь свечу, а у двери, на всякий случай, ваши сапоги.
        bg: И двете страни обявиха победа и отидоха да полегнат. Картата е пречертана с молив. Хората вече оставят по една свещ да гори, а до вратата, за всеки случай, вашите ботуши.
    - held: 0
      text:
        en: The dark took nearly everything, and found that it all needed mending and wanted to speak to whoever was in charge. It has given it back. It will come again on Monday, and it will not be expecting much. Surprise it.
        ru: Тьма взяла почти всё и обнаружила, что всё это надо чинить и все хотят видеть начальство. Она вернула как было. В понедельник придёт опять и многого от вас не ждёт. Удивите её.
        bg: Мракът превзе почти всичко и откри, че всичко е за ремонт и иска да говори с началника. Върна го. В понеделник ще дойде пак и не очаква много. Изненадайте го.
