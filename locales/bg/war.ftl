command-war = Обсадата тази седмица: какво стои, кой какво е сторил и какво ти е оставено
button-war = Войната
button-war-season = Сезон
button-war-fame = Зала на славата
reason-supplies = припаси за фронта
no-war = В този свят цари мир: няма фронт за удържане.
war-week = Седмица { $week } от { $weeks }
war-nobody = Още никой. Започни ти.
today-front = 🚩 { $region }: водят се боеве
front-held = ✅ { $region }: удържахме
front-fell = ❌ { $region }: отстъпихме
front-unfought = ▫️ { $region }: никой не дойде
front-now = ⚔️ **{ $region }**: водят се боеве
front-ahead = ▫️ { $region }
season-title = Сезон { $number }
season-prizes = Титли в края му
season-prize-champion = **{ $title }**: най-много заслуги
season-prize-banner = **{ $title }**: спечели знаме
season-prize-veteran = **{ $title }**: помогни на { $fronts } фронта
season-ends = Свършва { $when }. Героите остават.
fame-empty = Първият ред ще се впише, когато свърши този сезон. Има място за твоето име.
fame-season = **Сезон { $number }**: удържани { $held } от { $weeks }
fame-champion = 👑 Първенец: **{ $name }**
news-held = 🛡️ **{ $region }: удържахме.**
news-fell = 🌑 **{ $region }: отстъпихме.**
news-banner = 🚩 Знамето: **{ $name }** ({ $people })
news-next = ⚔️ Новият фронт е **{ $region }**: „{ $front }“.
news-streak = { $days ->
        [one] 🔥 { $days } ден поред. Да не угасне.
       *[other] 🔥 { $days } дни поред. Да не угасне.
    }
fame-people = 🚩 Пръв сред народите: { $people }
war-aim = Надвийте пълководеца, преди седмицата да свърши { $when }. Не всяка застава си струва: огледай ги и повикай другите с флага.
war-won = 🛡️ **Фронтът е удържан.** Набезите пак се плащат, а новият фронт идва { $when }.
war-legend = 🔻 важи срещу пълководеца, докато заставата стои. 🔹 важи навсякъде, щом бъде превзета.
war-kept = 🔒 Последните { $health } — от петък
war-flag = 🚩 { $name } вика: тук
war-out = ⏳ Сега са там: { $names }
war-left = 🎁 { $leaving } от { $name }
war-taken = Превзето
war-rank = Ранг { $rank }
war-own-sorties = { $count ->
        [0] Следващият ти набег идва в полунощ.
        [one] ⚔️ Имаш един набег.
       *[other] ⚔️ Имаш { $count } набега.
    }
war-own-cast = ✨ Днешният е с една магия повече.
war-own-out = ⚔️ Набегът ти не е довършен
stragglers = Изостанали
stragglers-text = Няма какво да се щурмува, но на някои не са им казали. За тях се плаща като за всички.
rule-health = Здравето ти { $change }%
rule-offence = Атаката ти { $change }%
rule-defence = Защитата ти { $change }%
rule-casts = Магии: { $change }
rule-rounds = Рундове: { $change }
rule-joins = Към врага идва { $name }
leaving-mark = Белег
leaving-cover = Прикритие
today-sorties = 🚩 { $region }: { $count ->
        [0] няма набези за днес
        [one] имаш набег
       *[other] имаш { $count } набега
    }
today-front-won = 🛡️ { $region }: удържахме{ $count ->
        [0] .
        [one] . Набегът пак се плаща.
       *[other] . { $count } набега пак се плащат.
    }
today-gift = 🎁 { $hold }: { $leaving } от **{ $name }**
today-flag = Флагът сочи: { $hold }
town-siege = ⚔️ **{ $front }.** { $words }
town-siege-over = 📜 **{ $front }.** { $words }
news-taken = 🏰 **{ $name }** превзе: { $hold }.
news-beaten = 👑 **{ $name }** надви пълководеца.
news-finished = Преди това се потрудиха: { $names }.
news-gift = 🎁 **{ $leaver }** остави „{ $leaving }“, а **{ $name }** нанесе { $harm }.
news-sortie = { $hold }: **{ $name }** нанесе { $harm }.
button-war-week = Седмицата
week-strength = Фронтът е разчетен за { $sized } набега. Направени: { $made }.
week-gathering = През първата седмица укрепленията растат с всеки, дошъл преди петък.
week-sizing = Силата на следващия идва от набезите тази седмица, до пет на участник.
week-made = **Твоите набези тази седмица: { $count }**
week-find = Находка за { $count } набега
week-victory = Находка за { $count } и победен пълководец
week-credit = Заслуги
week-credit-rule = Заслугите са нанесените щети и една пета от стореното от другите с твоите дарове. Най-добрият печели знамето за народа си.
week-next = Следващата седмица
week-ranks = Победата отваря по-висок ранг с по-богати находки.
menu-ranks = Ранг за следващата седмица…
rank-terms = сила { $strength }%, { $width } реликви в находките му, а твоите са от степен { $grade }
rank-set = Фронтът следващата седмица ще е от ранг { $rank }.
rank-shut = Най-високият отворен ранг е { $highest }. Победа на него отваря следващия.
command-company-show = Виж с кого делиш фронта
command-company-join = Премини в ротата на приятел, ако сървърът има няколко
option-company-join-player = Приятелят, в чиято рота отиваш
button-company-show = Рота
company-title = Рота { $number } · { $size }/{ $most }
company-member = **{ $name }** · { $count ->
        [one] { $count } набег
       *[other] { $count } набега
    }
company-only = Един фронт делят до { $most } участници. Засега това са всички.
company-several = Сървърът има { $count } роти, всяка със свой фронт. /company join те мести при приятел.
company-joined = Ти и { $name } сте в една рота.
company-none = { $name } не е в рота. Място се получава с набег.
company-full = Ротата на { $name } вече има { $most } участници. Място се освобождава, когато някой две седмици не излезе на набег.
war-ends = Седмицата свършва { $when }.
command-company = Онези, които делят един фронт
war-rank-now = Ранг { $rank } по ваш избор: сила { $strength }%
war-own-wait = ⏳ **По-добре изчакай петък**, когато пълководецът пак ще е достъпен. Сега набегът никъде не си струва, а до петък няма да пропадне.
today-front-wait = 🚩 { $region }: по-добре пази набезите си за пълководеца в петък
