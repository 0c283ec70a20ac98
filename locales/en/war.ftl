command-war = See this week's siege: what stands, who did what, and what was left for you
button-war = The war
button-war-season = Season
button-war-fame = Hall of fame
reason-supplies = supplies for the front
no-war = This world is at peace: it has no front to hold.
war-week = Week { $week } of { $weeks }
war-nobody = Nobody yet. Be the first.
today-front = 🚩 { $region } is under attack
front-held = ✅ { $region } held
front-fell = ❌ { $region } fell
front-unfought = ▫️ { $region }: nobody came
front-now = ⚔️ **{ $region }**: under attack
front-ahead = ▫️ { $region }
season-title = Season { $number }
season-prizes = Titles at its end
season-prize-champion = **{ $title }**: the most credit
season-prize-banner = **{ $title }**: win a banner
season-prize-veteran = **{ $title }**: help on { $fronts } fronts
season-ends = It ends { $when }. Heroes carry on.
fame-empty = The first line will be written when this season ends. There is room for your name.
fame-season = **Season { $number }**: { $held } of { $weeks } held
fame-champion = 👑 Champion: **{ $name }**
news-held = 🛡️ **{ $region } held.**
news-fell = 🌑 **{ $region } fell.**
news-banner = 🚩 Banner: **{ $name }** ({ $people })
news-next = ⚔️ This week, **{ $region }**: { $front }.
news-streak = 🔥 { $days } days in a row. Keep it lit.
fame-people = 🚩 Leading people: { $people }
war-aim = Beat the commander before the week ends { $when }. Only some outposts repay their taking: look at each, and flag the next for the others.
war-won = 🛡️ **The front is held.** Sorties still pay, and the next front comes { $when }.
war-legend = 🔻 holds against the commander while the outpost stands. 🔹 is yours everywhere once it is taken.
war-kept = 🔒 The last { $health } only from Friday
war-flag = 🚩 { $name } says: here next
war-out = ⏳ There now: { $names }
war-left = 🎁 { $leaving }, from { $name }
war-taken = Taken
war-rank = Rank { $rank }
war-own-sorties = { $count ->
        [0] Your next sortie comes at midnight.
        [one] ⚔️ You have a sortie.
       *[other] ⚔️ You have { $count } sorties.
    }
war-own-cast = ✨ Today's has one more cast.
war-own-out = ⚔️ Your sortie is under way
stragglers = Stragglers
stragglers-text = No hold is open, but somebody has not been told. They pay as well as any.
rule-health = Your health { $change }%
rule-offence = Your offence { $change }%
rule-defence = Your defence { $change }%
rule-casts = { $change } { $count ->
        [one] cast
       *[other] casts
    }
rule-rounds = { $change } { $count ->
        [one] round
       *[other] rounds
    }
rule-joins = { $name } joins the enemy
leaving-mark = Mark
leaving-cover = Cover
today-sorties = 🚩 { $region }: { $count ->
        [0] no sortie left today
        [one] a sortie is ready
       *[other] { $count } sorties are ready
    }
today-front-won = 🛡️ { $region } is held{ $count ->
        [0] .
        [one] . A sortie still pays.
       *[other] . { $count } sorties still pay.
    }
today-gift = 🎁 { $hold }: { $leaving }, from **{ $name }**
today-flag = The flag says: { $hold }
town-siege = ⚔️ **{ $front }.** { $words }
town-siege-over = 📜 **{ $front }.** { $words }
news-taken = 🏰 **{ $name }** took { $hold }.
news-beaten = 👑 **{ $name }** beat the commander.
news-finished = That finished the work of { $names }.
news-gift = 🎁 **{ $leaver }** left { $leaving }, and **{ $name }** did { $harm } with it.
news-sortie = { $hold }: **{ $name }** did { $harm }.
button-war-week = The week
week-strength = This front is sized for { $sized } sorties. Made so far: { $made }.
week-gathering = In a first week, the holds grow with each member who joins before Friday.
week-sizing = Next week's follows from this week's sorties, up to five of each member's.
week-made = **Your sorties this week: { $count }**
week-find = A find for making { $count }
week-victory = A find for { $count } and a beaten commander
week-credit = Credit
week-credit-rule = Credit is harm done, and a fifth of what others do with your gifts. The best wins their people the banner.
week-next = Next week
week-ranks = A win opens a higher rank, with wider finds.
menu-ranks = Set next week's rank…
rank-terms = strength { $strength }%, { $width } relics in its finds, and yours fight at grade { $grade }
rank-set = Next week's front will be of rank { $rank }.
rank-shut = The highest rank that is open is { $highest }. A win there opens the next.
command-company-show = See who shares your front
command-company-join = Move to a friend's company, on a server that has several
option-company-join-player = The friend whose company you join
button-company-show = Company
company-title = Company { $number } · { $size }/{ $most }
company-member = **{ $name }** · { $count ->
        [one] { $count } sortie
       *[other] { $count } sorties
    }
company-only = Up to { $most } members share one front. So far that is everybody.
company-several = This server has { $count } companies, each with its own copy of the front. /company join takes you to a friend's.
company-joined = You and { $name } are in one company.
company-none = { $name } is in no company. A sortie gives them a seat.
company-full = The company of { $name } has its { $most } members. A seat comes free when somebody makes no sortie for two weeks.
war-ends = The week ends { $when }.
command-company = Those who share a front
war-rank-now = Rank { $rank }, as your side chose: strength { $strength }%
war-own-wait = ⏳ **Better to wait for Friday**, when the commander can be fought again. Nothing that is open repays a sortie, and yours will keep.
today-front-wait = 🚩 { $region }: better to keep your sorties for the commander on Friday
