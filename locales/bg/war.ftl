command-war = Виж фронта тази седмица и кой го държи
button-war = Войната
button-war-season = Сезон
button-war-fame = Зала на славата
menu-supplies = Предай припаси…
reason-supplies = припаси за фронта
no-war = В този свят цари мир: няма фронт за удържане.
supplies-unwanted = Тази седмица фронтът не може да приеме повече от това от теб. От всеки взема припаси за най-много { $most }.
war-week = Седмица { $week } от { $weeks }
war-open = Напълнете скалата и всеки помогнал получава находка. Седмицата свършва { $when }.
war-full = ✅ Фронтът ще удържи. Седмицата свършва { $when }: който помогне дотогава, също получава находка.
war-helpers = Кой помогна · { $count }
war-nobody = Още никой. Започни ти.
war-banner-rule = Най-добрият печели знамето за народа си.
war-own = Твоят принос · { $score }
war-runs = 🕯️ Спускания: { $runs }
war-raids = 🐉 Победи в рейдове: { $points }
war-supplies = 📦 Припаси: { $points }/{ $most }
war-share = Един играч пълни най-много { $most }.
war-worth = +{ $points } за фронта. Не се отменя.
war-supplied = 📦 Каруцарят се подписва за товара: { $goods }. +{ $points } за фронта.
today-front = 🚩 Фронт — { $region }: { $points }/{ $target }
today-front-full = 🚩 { $region }: ще удържим
front-held = ✅ { $region }: удържахме
front-fell = ❌ { $region }: отстъпихме
front-unfought = ▫️ { $region }: никой не дойде
front-now = ⚔️ **{ $region }**: водят се боеве
front-ahead = ▫️ { $region }
season-title = Сезон { $number }
season-prizes = Титли в края му
season-prize-champion = **{ $title }**: най-много точки
season-prize-banner = **{ $title }**: спечели знаме
season-prize-veteran = **{ $title }**: помогни на { $fronts } фронта
season-ends = Свършва { $when }. Героите остават.
season-scoring = Какво пълни скалата
season-points =
    🕯️ Твоите { $runs } най-добри дневни спускания, дори неуспешни: { $run } и по { $room } на стая.
    🐉 Всеки бос от рейд по веднъж: { $raid } и по { $tier } на степен трудност.
    📦 Припаси, до { $supplies }.
    Целта е малко под събраното от участниците миналата седмица. Паднал фронт не отнема нищо на никого.
fame-empty = Първият ред ще се впише, когато свърши този сезон. Има място за твоето име.
fame-season = **Сезон { $number }**: удържани { $held } от { $weeks }
fame-champion = 👑 Първенец: **{ $name }**
news-front-open = { $days ->
        [one] Трябват още { $points }, а днес е последният ден.
       *[other] Трябват още { $points }, остават { $days } дни.
    }
news-front-filled = **Скалата е пълна.** Помогни веднъж до неделя и ще има находка и за теб.
news-banner-race = { $lead ->
        [0] 🚩 **{ $name }** и **{ $rival }** вървят наравно.
       *[other] 🚩 **{ $name }** води пред **{ $rival }** с { $lead }.
    }
news-held = 🛡️ **{ $region }: удържахме**, { $points }/{ $target }
news-fell = 🌑 **{ $region }: отстъпихме**, { $points }/{ $target }
news-banner = 🚩 Знамето: **{ $name }** ({ $people })
news-finds = 🎁 Всеки помогнал го чака находка.
news-next = ⚔️ Новият фронт е **{ $region }**: „{ $front }“.
news-streak = { $days ->
        [one] 🔥 { $days } ден поред. Да не угасне.
       *[other] 🔥 { $days } дни поред. Да не угасне.
    }
season-war = Войната на сървъри с различно запалени играчи:
season-war-members = Участници
season-war-held = Удържани фронтове
season-war-keen = Четирима обикновени участници и един, който прави всичко, удържат { $held }%. Той пълни скалата сам в { $heldAlone }% от седмиците, а четиримата биха я напълнили без него в { $heldWithout }%.
news-front-full = За закъснелите: едно спускане още носи находка.
fame-people = 🚩 Пръв сред народите: { $people }
front-gained = 🚩 +{ $points } за фронта.
