command-sortie = Излез на кратък набег на фронта тази седмица
option-sortie-hold = Накъде. Без това първо ще видиш укреплението
button-sortie = Набег
button-set-out = В бой
button-sortie-again = Още един набег ({ $count })
button-turn-back = Върни се
button-sortie-withdraw = Оттегли се
button-war-flag = Всички тук
button-war-kit = Път и реликви
menu-holds = Друго укрепление…
menu-kit-paths = Избери път…
menu-kit-relics = Вземи или остави реликва…
menu-wanted-relics = Потърси на пазара…
reason-sortie = набег
reason-outpost = превзета застава
sorties-locked = Набезите се отварят след първата ти изпълнена задача.
no-sorties = Набезите ти са направени. Всяка полунощ носи още един, а в рамките на седмицата се трупат до три.
no-such-hold = На фронта тази седмица няма укрепление „{ $name }“.
hold-shut = { $hold }: последната третина на пълководеца се бие чак от петък.
hold-taken = { $hold }: там вече няма с кого да се биеш.
sortie-stale = Този бутон е от по-ранен момент на набега.
sortie-finish-first = Първо довърши започнатия набег.
sortie-world-changed = Светът се промени и набегът свършва тук. Щетите от него остават.
hold-escorts = С него: { $names }
hold-power = 🔻 **Докато стои**, срещу пълководеца: { $rule }
hold-boon = 🔹 **Щом падне**, във всеки набег: { $rule }
hold-limits = Рундове: { $rounds }, магии: { $casts }
hold-forecast = Тук ще нанесеш около **{ $harm }**.
hold-gathering = Врагът е чул, че идваш, и води подкрепление за { $count } набега, както за всеки през първата седмица. Тук то вече е сметнато.
kit-intro = На фронта всички са на последно ниво и с еднакво снаряжение. Вземи който и да е път и до { $relics } свои реликви. Смяната е безплатна.
kit-wanted = ⭐ Търсят се: { $relics }
kit-no-relics = без реликви
kit-relics-from = Още нямаш реликви. Дават ги Спускането и третият ти набег за седмицата.
kit-forecast = { $hold }: ще нанесеш около **{ $harm }**.
sortie-title = { $hold } · рунд { $round } от { $rounds }
sortie-intro = Щетите по всеки от тях се броят. Останеш ли на крака, оставяш дар за следващия.
sortie-harm = 🏰 Щети дотук: **{ $harm }**
sortie-harm-of = 🏰 Щети дотук: **{ $harm }** от { $room }
sortie-stood = ⚔️ { $hold }: връщаш се на крака
sortie-fell = 🩹 { $hold }: връщат те на носилка
sortie-cut = 🌙 { $hold }: набегът свърши
sortie-overtaken = 🤝 { $hold }: приятел те изпревари
sortie-took = 🏰 { $hold }: превзето
sortie-won = 👑 Пълководецът е победен
sortie-boon = 🔹 Отсега за всички: { $rule }
sortie-finished = Преди теб тук се потрудиха: { $names }.
sortie-result = ⚔️ Твоите щети: **{ $harm }**.
sortie-result-par = ⚔️ Твоите щети: **{ $harm }** при предсказани { $par }.
sortie-kept = 🔒 Пълководецът се оттегля до петък.
sortie-given-back = ↩️ Този набег ти се връща.
sortie-nothing-left = Щетите остават, но дар оставя само който е на крака.
sortie-leave = **Остави дар** за следващия набег. Ще чака тук: { $hold }.
sortie-left = 🎁 { $hold }: „{ $leaving }“ от теб чака следващия.
notice-extra-cast = ✨ Това дава на днешния ти набег една магия повече.
notice-leaving = 🎁 **{ $name }** използва твоя дар, { $names }: +{ $amount } заслуги за теб.
notice-stock-leaving = 🎁 **{ $name }** използва твоя дар: +{ $amount } заслуги за теб.
notice-outpost = 🏰 Тази седмица нашите превзеха: { $names }. Твоят дял: { $gold } злато и { $amount } опит.
notice-commander = 👑 Пълководецът е победен, и ти имаш пръст в това.
notice-sortie-cut = 🌙 Набегът ти свърши с деня. Нанесе { $amount } и донесе { $gold } злато.
hold-forecast-enough = Тук можеш да нанесеш около **{ $harm }**, а това **стига**.
hold-pays = ⚖️ С този избор превземането струва **{ $costs }** { $costs ->
        [one] набег
       *[other] набега
    } и спестява **{ $saves }** срещу пълководеца.
hold-dear = ⚖️ С този избор превземането струва **{ $costs }** { $costs ->
        [one] набег
       *[other] набега
    } и спестява едва **{ $saves }** срещу пълководеца.
sortie-reinforced = 📯 С новия участник врагът получи подкрепление и още се държи.
hold-gathering-fourth = С четвъртия участник идват още застави.
hold-idle = ⚖️ С този избор превземането струва **{ $costs }** { $costs ->
        [one] набег
       *[other] набега
    } и не помага срещу пълководеца.
hold-forecast-fall = Тук ще нанесеш около **{ $harm }** и вероятно ще **паднеш**.
hold-forecast-kept = Можеш да нанесеш около { $harm }, но до петък ще се броят само **{ $room }**. Набегът може да почака.
kit-made-way = { $relic } остава, за да направи място.
sortie-gain = за { $name } около **+{ $harm }**
sortie-short = ↩️ Всичко свърши до { $rounds } рунда, затова набегът ти се връща.
sortie-unpaid = За върнат набег не се плаща и след него не се оставя подарък.
notice-sortie-cut-unpaid = 🌙 Набегът ти свърши с деня. Междувременно там всичко се промени, затова не се брои и не се плаща.
